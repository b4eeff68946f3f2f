// A key press clicks or focuses the element whose data-key is the key's code.
// Codes identify physical keys, so the shortcuts also work with a Persian keyboard layout.
const isTextField = (element) => element.matches("input:not([type=checkbox]), textarea, select");

function handleFieldKey(field, event) {
  if (event.key === "Escape") field.blur();
  if (event.key === "Enter" && field.matches("textarea") && !event.shiftKey) {
    event.preventDefault();
    field.form.requestSubmit();
  }
}

function handleShortcut(event) {
  const target = document.querySelector(`[data-key="${event.code}"]`);
  // Ignore auto-repeat, which would apply one decision to every site in the queue.
  if (!target || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  target.focus();
  if (isTextField(target)) target.select?.();
  else target.click();
}

document.addEventListener("keydown", (event) => {
  if (event.isComposing) return;
  if (isTextField(event.target)) handleFieldKey(event.target, event);
  else handleShortcut(event);
});
document.documentElement.classList.add("has-keys");
