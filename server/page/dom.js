export const byId = (id) => document.getElementById(id);

/** Strings among the children are text, never markup. */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const SAMPLE_LENGTH = 2000;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/gu;

/** By a third of the letters, as in the server's views. dir="auto" goes by the first letter. */
export function directionOf(text) {
  const count = (pattern) => (text.slice(0, SAMPLE_LENGTH).match(pattern) || []).length;
  return 3 * count(RIGHT_TO_LEFT) > count(/\p{L}/gu) ? "rtl" : "ltr";
}

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Makes `shown` like `fresh`, and keeps what is the same: scrolling stays and layout is quick. */
export function patch(shown, fresh) {
  const wanted = [...fresh.children];
  const present = [...shown.children];
  for (const extra of present.slice(wanted.length)) extra.remove();
  wanted.forEach((child, index) => {
    const old = present[index];
    if (!old) {
      shown.append(child);
    } else if (
      child.matches("div, section") &&
      old.matches(child.tagName) &&
      old.className === child.className
    ) {
      for (const { name, value } of child.attributes) old.setAttribute(name, value);
      patch(old, child);
    } else if (!old.isEqualNode(child)) {
      old.replaceWith(child);
    }
  });
}
