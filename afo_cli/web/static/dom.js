// Builds elements. Every string becomes a text node, so no name or relic can be markup.

const HANDLERS = ["onclick", "onsubmit", "oninput"];
const SVG_TAGS = new Set(["svg", "path", "polyline", "line", "circle", "text", "g"]);

/** h("button.big", {onclick}, "text"). Children may be lists, or false for nothing. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag || "div");
  const {
    is = {},
    vars = {},
    key,
    ...attributes
  } = children[0]?.constructor === Object ? children.shift() : {};
  classes.push(...Object.keys(is).filter((name) => is[name]));
  if (classes.length) element.classList.add(...classes);
  if (key !== undefined) element.dataset.key = key;
  for (const [name, value] of Object.entries(vars)) element.style.setProperty(`--${name}`, value);
  for (const [name, value] of Object.entries(attributes)) {
    if (HANDLERS.includes(name)) element[name] = value;
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(3).filter((child) => child || child === 0));
  return element;
}

function update(old, fresh) {
  for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  for (const name of HANDLERS) old[name] = fresh[name];
  draw(old, [...fresh.childNodes]);
}

const kindOf = (node) => `${node.nodeName} ${node.dataset?.key ?? node.classList?.[0]}`;

/** Makes these the children, and keeps each node that is still the same thing: a finger may be on it. */
export function draw(parent, nodes) {
  const spare = [...parent.childNodes];
  const wanted = nodes.filter(Boolean).map((fresh) => {
    const place = spare.findIndex((old) => kindOf(old) === kindOf(fresh));
    if (place < 0) return fresh;
    const [old] = spare.splice(place, 1);
    if (old.nodeType !== Node.TEXT_NODE) update(old, fresh);
    else if (old.data !== fresh.data) old.data = fresh.data;
    return old;
  });
  for (const old of spare) old.remove();
  wanted.forEach((node, place) => {
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place] ?? null);
  });
}

const SHRINKS = [0.93, 0.86, 0.79, 0.72, 0.65, 0.58, 0.5];
const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

/** Shrinks the text of each `.fit` until all of it shows. Half a goal would be a wrong goal. */
export function fit(parent) {
  let boxes = [...parent.querySelectorAll(".fit")];
  for (const shrink of SHRINKS) {
    boxes = boxes.filter(overflows);
    for (const box of boxes) box.style.setProperty("--fit", shrink);
  }
}
