/**
 * Runs `task(signal)` for a state that keeps changing, as under a moving slider. One run is under
 * way at a time, so replies come in order and a slow server is not flooded.
 */
export class Latest {
  constructor(task) {
    this.task = task;
    this.running = null;
    this.outdated = false;
  }

  /** Runs the task now, or once more when the current run ends. */
  async update() {
    this.outdated = true;
    if (this.running) return;
    const running = (this.running = new AbortController());
    while (this.outdated && !running.signal.aborted) {
      this.outdated = false;
      await this.task(running.signal);
    }
    if (this.running === running) this.running = null;
  }

  /** Gives up the current run, whose result is of no more use, and starts another. */
  restart() {
    if (this.running) this.running.abort();
    this.running = null;
    this.update();
  }
}
