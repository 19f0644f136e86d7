// Run the lesson, so that its sliders are alive, and then start the slides.
(async () => {
  const until = async (find) => {
    while (!find()) await new Promise((resume) => setTimeout(resume, 100));
    return find();
  };
  const app = await until(() => window.jupyterapp);
  await app.restored;
  const panel = await until(() => app.shell.currentWidget?.sessionContext && app.shell.currentWidget);
  await panel.context.ready;
  await panel.sessionContext.ready;
  await until(() => panel.sessionContext.session?.kernel?.status === "idle");
  await app.commands.execute("notebook:run-all-cells");
  panel.content.activeCellIndex = 0;
  await app.commands.execute("deck:start");

  // Deck's own keys stop at every cell of a slide. A clicker sends the Page keys.
  const turns = { ArrowRight: 1, " ": 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };
  const turn = (event) => {
    const busy = ".cm-editor, .jupyter-widgets, input, summary, dialog";
    if (document.body.dataset.jpDeckMode !== "presenting" || !(event.key in turns)) return;
    if (!event.key.startsWith("Page") && event.target.closest(busy)) return;
    event.preventDefault();
    event.stopPropagation();
    const notebook = app.shell.currentWidget.content;
    const starts = notebook.widgets.flatMap((cell, index) =>
      /slide|fragment/.test(cell.model.getMetadata("slideshow")?.slide_type) ? [index] : []);
    const here = starts.findLastIndex((start) => start <= notebook.activeCellIndex);
    notebook.activeCellIndex = starts[here + turns[event.key]] ?? notebook.activeCellIndex;
  };
  addEventListener("keydown", turn, true);
  document.body.dataset.lesson = "ready";
})();
