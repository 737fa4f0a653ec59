// Connects the page's controls to the race.

import { clearThemeCache } from "./cells";
import { attempt, find, onClick, say } from "./dom";
import { Editor } from "./editor";
import type { Described } from "./engine";
import { MAP_NAME, linkFiles, readGrid } from "./files";
import { listenToKeys, listenToShortcuts } from "./keyboard";
import { EngineThread, loadEngine } from "./thread";
import { LESSONS, type Lesson } from "./lessons";
import { fromFragment, toFragment } from "./link";
import { Player } from "./player";
import { listenToPointers } from "./pointer";
import { MOST_PANES, Race } from "./race";
import type { Rule, Scene } from "./scene";

/** The first two open with the page. A new pane takes the first that is not yet racing. */
const USUAL_SOLVERS = ["astar/heap/octile", "jps/online", "original/scan", "astar/heap/zero"];
const ZOOM_STEP = 1.5;

interface Page {
  race: Race;
  editor: Editor;
  /** Makes, reads and writes maps. */
  thread: EngineThread;
}

function showLesson(lesson?: Lesson): void {
  const caption = find("#caption");
  caption.textContent = lesson?.text ?? caption.dataset.hint ?? "";
  caption.className = lesson ? "lesson" : "";
  for (const button of find("#lessons").querySelectorAll("button")) {
    button.ariaPressed = String(button.textContent === lesson?.title);
  }
}

function load({ race, editor }: Page, scene: Scene, solvers?: string[], lesson?: Lesson): void {
  editor.commit(scene);
  if (solvers) race.setSolvers(solvers);
  race.view.fit();
  showLesson(lesson);
}

function connectTools({ race, editor }: Page): void {
  const rule = find<HTMLSelectElement>("#rule");
  rule.addEventListener("change", () => editor.commit({ ...race.scene, rule: rule.value as Rule }));
  find("#cost").addEventListener("change", () => find("[value=terrain]").click());
  onClick("#undo", () => editor.undo());
  onClick("#redo", () => editor.redo());
  onClick("#zoom-in", () => race.view.zoomBy(race.scene, ZOOM_STEP));
  onClick("#zoom-out", () => race.view.zoomBy(race.scene, 1 / ZOOM_STEP));
  onClick("#zoom-fit", () => race.view.fit());
  onClick("#add-pane", () =>
    race.add(USUAL_SOLVERS.filter((name) => !race.solvers.includes(name))[0]),
  );
  listenToShortcuts();
}

function connectLessons(page: Page): void {
  for (const lesson of LESSONS) {
    const button = find("#lessons").appendChild(document.createElement("button"));
    button.textContent = lesson.title;
    button.onclick = () =>
      attempt("Could not open the lesson", async () => {
        load(page, await lesson.scene(page.thread), lesson.solvers, lesson);
      });
  }
  showLesson();
}

function connectGenerator(page: Page, kinds: Described[]): void {
  const kind = find<HTMLSelectElement>("#kind");
  const [width, height, corridor, seed] = ["#width", "#height", "#corridor", "#seed"].map((id) =>
    find<HTMLInputElement>(id),
  );
  kind.append(...kinds.map(({ name }) => new Option(name)));
  kind.onchange = () => {
    find("#kind-summary").textContent = kinds[kind.selectedIndex].summary;
    corridor.disabled = kind.value !== "maze";
  };
  kind.dispatchEvent(new Event("change"));
  onClick("#new", () => find<HTMLDialogElement>("#new-dialog").showModal());
  find("#new-dialog form").addEventListener("submit", () =>
    attempt("Could not generate the map", async () => {
      const recipe = {
        kind: kind.value,
        width: width.valueAsNumber,
        height: height.valueAsNumber,
        corridor: corridor.disabled ? 1 : corridor.valueAsNumber,
        seed: seed.valueAsNumber++,
      };
      load(page, await page.thread.call("generate", recipe, page.race.scene.rule));
    }),
  );
}

function connectFiles(page: Page): void {
  const { race, thread } = page;
  const picker = find<HTMLInputElement>("#file");
  const open = (file?: File) =>
    file &&
    attempt(`Could not open ${file.name}`, async () => {
      load(page, await thread.call("sceneOn", await readGrid(file, thread), race.scene.rule));
    });
  onClick("#open", () => picker.click());
  picker.addEventListener("change", () => {
    open(picker.files?.[0]);
    picker.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });
  onClick("#save", () =>
    attempt("Could not save", async () => {
      await linkFiles(race.scene, thread, {
        map: find("#save-map"),
        scenario: find("#save-scenario"),
      });
      const options = `--moves ${race.scene.rule} --solvers ${[...new Set(race.solvers)].join(",")}`;
      find("#command").textContent = `gridrace run ${MAP_NAME}.scen ${options}`;
      find<HTMLDialogElement>("#save-dialog").showModal();
    }),
  );
  for (const button of document.querySelectorAll<HTMLElement>("dialog .dismiss")) {
    button.onclick = () => button.closest("dialog")?.close();
  }
}

async function share({ race }: Page): Promise<void> {
  history.replaceState(null, "", await toFragment(race));
  try {
    await navigator.clipboard.writeText(location.href);
    say("The link to this scene is copied.");
  } catch {
    say("The link to this scene is in the address bar.");
  }
}

async function followLink(page: Page): Promise<void> {
  if (location.hash.length <= 1) return;
  await attempt("Could not open the link", async () => {
    const { scene, solvers } = await fromFragment(location.hash);
    if (solvers.length > MOST_PANES || !solvers.every((name) => page.race.knows(name))) {
      throw new Error(`it must name 1 to ${MOST_PANES} solvers that this page has`);
    }
    load(page, scene, solvers);
  });
}

async function start(): Promise<void> {
  await loadEngine();
  const thread = new EngineThread();
  const { solvers, kinds } = await thread.call("catalogue");
  const race = new Race(await thread.call("firstScene", "8-any"), solvers);
  const page = { race, thread, editor: new Editor(race) };
  const player = new Player(race);
  race.paneAdded = ({ board }) => {
    listenToPointers(board, race, page.editor);
    listenToKeys(board, race, page.editor);
  };
  race.answered = () => player.refresh();
  race.changed = () => {
    player.refresh();
    find("#panes").dataset.count = String(race.solvers.length);
    find<HTMLSelectElement>("#rule").value = race.scene.rule;
    find<HTMLButtonElement>("#add-pane").disabled = race.solvers.length >= MOST_PANES;
    find("#size").textContent = `${race.scene.width} × ${race.scene.height}`;
  };
  race.setSolvers(USUAL_SOLVERS.slice(0, 2));
  connectTools(page);
  connectLessons(page);
  connectGenerator(page, kinds);
  connectFiles(page);
  onClick("#share", () => share(page));
  addEventListener("hashchange", () => followLink(page));
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
    clearThemeCache();
    race.draw();
  });
  await followLink(page);
}

attempt("The playground could not start", start);
