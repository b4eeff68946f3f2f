// The "Select all" checkbox of the submissions page, which is hidden without JavaScript.
const selectAll = document.getElementById("select-all");
if (selectAll) {
  selectAll.closest("label").hidden = false;
  selectAll.addEventListener("change", () => {
    for (const checkbox of document.getElementsByName("selected")) checkbox.checked = selectAll.checked;
  });
}
