// The slider for the number of sentences or posts.

import { byId, counted } from "./dom.js";

export const LONGEST_ON_SLIDER = 50;

const slider = byId("length");

export class Length {
  constructor(onChange) {
    /** Null until the slider is moved: the server then chooses the length. */
    this.wanted = null;
    /** How many the text can give, repeats aside. */
    this.most = LONGEST_ON_SLIDER;
    this.chosen = 0;
    slider.oninput = () => {
      this.wanted = slider.valueAsNumber;
      this.draw();
      onChange();
    };
  }

  limit(most) {
    this.most = most;
    this.draw();
  }

  show(chosen, unit) {
    this.chosen = chosen;
    byId("length-shown").value = counted(chosen, unit);
    slider.setAttribute("aria-valuetext", counted(chosen, unit));
    this.draw();
  }

  draw() {
    slider.max = Math.max(this.most, this.chosen);
    slider.value = this.wanted || this.chosen;
    slider.style.setProperty("--filled", `${(100 * (slider.value - 1)) / (slider.max - 1 || 1)}%`);
  }
}
