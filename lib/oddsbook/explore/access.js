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
  for (const picture of panel.querySelectorAll("img[title]")) set(picture, "alt", picture.title);
}
// A slider's End key would go to the end that it had when first shown, so step there instead.
function toTheEnd(event) {
  if (event.key != "End" || event.target.role != "slider") return;
  event.preventDefault();
  event.stopPropagation();
  event.target.closest(".noUi-target").noUiSlider.set(event.target.ariaValueMax - 1, false);
  event.target.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
}
if (panel) {
  // Ctrl+S must still save the notebook.
  panel.addEventListener("keydown", key => key.ctrlKey || key.metaKey || key.stopPropagation());
  panel.addEventListener("keydown", toTheEnd, true);
  // Leaving a box changes the answer, which can move a button from under the press.
  panel.addEventListener("pointerdown", press =>
    press.target.closest("button")?.setPointerCapture(press.pointerId));
  new MutationObserver(mend).observe(panel, { subtree: true, childList: true, attributes: true });
  mend();
}
