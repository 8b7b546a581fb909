/** @import { Place } from "../types.js" */
/** @import { Attributes, Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
import { writeLink } from "../link/format.js";
import { go, isShown, setShown } from "../link/state.js";
import { sentence, t } from "../words/index.js";
import { fill, h, set } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @param {string} text
 * @param {() => unknown} action
 * @param {{icon?: IconName, kind?: string, id?: string}} [look]
 */
export function button(text, action, { icon: name, kind = "", id } = {}) {
  const element = h("button", { type: "button", class: `button ${kind}`, id }, name && icon(name), h("span", {}, text));
  return set(element, { onclick: () => element.getAttribute("aria-disabled") === "true" || action() });
}

/**
 * Asks once more before it acts, since what it deletes cannot be brought back.
 * @param {() => unknown} action
 */
export function deleteButton(action) {
  let isAsked = false;
  /** @param {boolean} isOn */
  function ask(isOn) {
    isAsked = isOn;
    fill(element, h("span", {}, t(isOn ? "delete-surely" : "delete")));
  }
  /** @type {HTMLButtonElement} */
  const element = button(t("delete"), () => (isAsked ? action() : ask(true)), { kind: "small" });
  return set(element, { "data-single-tap": true, onblur: () => ask(false) });
}

/** @param {string} text */
export const submitButton = (text) => h("button", { type: "submit", class: "button primary" }, text);

/**
 * Unlike `disabled`, this does not throw the keyboard's focus away.
 * @param {Element} element
 * @param {boolean} isEnabled
 */
export const enable = (element, isEnabled) => set(element, { "aria-disabled": !isEnabled });

/**
 * @param {() => unknown} action
 * @param {string} kind
 * @param {...Child} children
 */
export function form(action, kind, ...children) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    action();
  };
  return h("form", { class: kind, onsubmit }, ...children);
}

/**
 * A link within the page. Its target is worked out when it is used, so that it carries the latest state.
 * @param {() => Place} target
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function link(target, attributes, ...children) {
  const element = h("a", { ...attributes, href: writeLink(target()) }, ...children);
  const refresh = () => set(element, { href: writeLink(target()) });
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(target());
  };
  return set(element, { onclick, onfocus: refresh, onpointerdown: refresh });
}

/**
 * @param {string} text
 * @param {Element} control
 * @param {string} [kind]
 */
export const field = (text, control, kind = "") => h("label", { class: `field ${kind}` }, h("span", {}, text), control);

/** @param {Attributes} attributes */
export function textInput(attributes) {
  return h("input", { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: "false", ...attributes });
}

/**
 * A cell of a table for a whole number. What is typed is never altered: anything else is marked, explained in
 * `problem` (or else by the browser) and passed on as empty.
 * @param {Attributes} attributes
 * @param {(digits: string) => void} onChange
 * @param {{least?: number, most?: number, check?: (value: number) => string | null, problem?: Element}} [limits]
 *   `check` gives the reason why a number within the bounds is impossible.
 */
export function digitsInput({ maxlength = 5, ...attributes }, onChange, limits = {}) {
  const { least = 0, most = 10 ** Number(maxlength) - 1, check, problem } = limits;
  const input = textInput({ inputmode: "numeric", class: "digits", ...attributes });
  /** @param {string} text */
  function faultIn(text) {
    if (!text) return null;
    const isWithin = /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most;
    return isWithin ? (check?.(Number(text)) ?? null) : sentence(t("number-between", { least, most }));
  }
  function oninput() {
    const text = input.value.trim();
    const fault = faultIn(text);
    onChange(fault || !text ? "" : String(Number(text)));
    input.setCustomValidity(fault ?? "");
    set(input, { "aria-invalid": Boolean(fault) });
    if (problem) fill(problem, fault);
  }
  return set(input, { oninput, onchange: () => problem || input.reportValidity() });
}

/**
 * Empties verdicts and answers as soon as anything is typed or chosen in the part that they are about.
 * @template {Element} E
 * @param {E} inputs
 * @param {...Element} verdicts
 */
export const clears = (inputs, ...verdicts) => set(inputs, { oninput: () => verdicts.forEach((each) => fill(each)) });

/**
 * Copies a text and says so beside itself.
 * @param {string} label
 * @param {() => string} text
 * @param {string} [kind]
 */
export function copyButton(label, text, kind) {
  const said = h("span", { role: "status", class: "aside" });
  const element = h("span", { class: "row copy" }, button(label, copy, { kind }), said);
  // Browsers give no clipboard to a page on a plain http address, such as a classroom's, but copy a selection.
  function copySelection() {
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    const area = element.appendChild(h("textarea", { class: "unseen", readonly: true }, text()));
    area.select();
    const isCopied = document.execCommand("copy");
    area.remove();
    focused?.focus();
    return isCopied;
  }
  async function copy() {
    const isCopied = (await navigator.clipboard?.writeText(text()).then(() => true, copySelection)) ?? copySelection();
    fill(said, t(isCopied ? "copied" : "not-copied"));
  }
  return element;
}

/**
 * @param {string[][]} choices Each a value and its words.
 * @param {string | undefined} chosen
 * @param {Attributes} [attributes]
 */
export function select(choices, chosen, attributes = {}) {
  return h(
    "select",
    attributes,
    choices.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
  );
}

/**
 * @param {string} text
 * @param {boolean} checked
 * @param {(isOn: boolean) => unknown} onChange
 * @param {Attributes} [attributes]
 */
export function toggle(text, checked, onChange, attributes = {}) {
  const input = h("input", { type: "checkbox", role: "switch", checked, ...attributes });
  set(input, { onchange: () => onChange(input.checked) });
  return h("label", { class: "toggle" }, input, h("span", {}, text));
}

/**
 * A switch that uncovers something, and that the link remembers.
 * @param {string} text
 * @param {string} name
 * @param {() => unknown} redraw
 */
export function revealToggle(text, name, redraw) {
  return toggle(text, isShown(name), (isOn) => {
    setShown(name, isOn);
    redraw();
  });
}

/**
 * @param {{legend: string, name: string, kind: string, chosen: string}} group
 * @param {[string, Child][]} choices
 * @param {(value: string) => unknown} onChange
 */
export function radios({ legend, name, kind, chosen }, choices, onChange) {
  const options = choices.map(([value, content]) => {
    const input = h("input", {
      type: "radio",
      name,
      value,
      checked: value === chosen,
      onchange: () => onChange(value),
    });
    return h("label", {}, input, h("span", {}, content));
  });
  return h("fieldset", { class: kind }, h("legend", {}, legend), options);
}
