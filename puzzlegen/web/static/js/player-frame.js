// Runs in the sandboxed frame, and becomes the playable sheet that the page sends it.
addEventListener("message", ({ source, data }) => {
  if (source !== parent || source === window) return;
  document.open();
  document.write(data);
  document.close();
});
