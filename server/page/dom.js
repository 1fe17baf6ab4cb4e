export const byId = (id) => document.getElementById(id);

/** Strings among the children are text, never markup. */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Makes `shown` like `fresh`, and keeps what is the same: scrolling stays and layout is quick. */
export function patch(shown, fresh) {
  const wanted = [...fresh.children];
  const present = [...shown.children];
  for (const extra of present.slice(wanted.length)) extra.remove();
  wanted.forEach((child, index) => {
    const old = present[index];
    if (!old) {
      shown.append(child);
    } else if (child.matches("div, section") && old.className === child.className) {
      patch(old, child);
    } else if (!old.isEqualNode(child)) {
      old.replaceWith(child);
    }
  });
}
