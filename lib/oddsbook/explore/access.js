// What ipywidgets cannot be told from Python: names and values for screen readers, and that keys
// pressed in a control are not JupyterLab's shortcuts. `this` is an element within the panel.
const panel = this.closest(".oddsbook");
const set = (element, name, value) =>
  element.getAttribute(name) === value || element.setAttribute(name, value);
function mend() {
  for (const field of panel.querySelectorAll(".oddsbook-field")) {
    const label = field.querySelector(".oddsbook-label").textContent;
    const box = field.querySelector("input[type=text]");
    const inputs = field.querySelectorAll("[role=slider], input, select, textarea");
    for (const input of inputs) {
      const named = input.labels?.[0]?.textContent.trim();
      if (!named) set(input, "aria-label", label);
      if (input.role == "slider" && box) set(input, "aria-valuetext", box.value);
    }
    for (const cell of field.querySelectorAll("button[title]")) {
      set(cell, "aria-label", cell.title);
      set(cell, "aria-pressed", String(cell.textContent == "X"));
    }
  }
  // JupyterLab's shortcuts match the focused element itself, so a mark on the panel comes too late.
  for (const input of panel.querySelectorAll("[tabindex], a, button, input, select, textarea")) {
    set(input, "data-lm-suppress-shortcuts", "true");
  }
  for (const picture of panel.querySelectorAll("img[title]")) set(picture, "alt", picture.title);
}
if (panel) {
  new MutationObserver(mend).observe(panel, { subtree: true, childList: true, attributes: true });
  mend();
}
