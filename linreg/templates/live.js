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
  document.body.dataset.lesson = "ready";
})();
