// Play, pause, step and scrub. The panes advance together, an expansion at a time.

import { find, onClick } from "./dom";
import type { Race } from "./race";

const PLAY_SECONDS = 7;
const FEWEST_STEPS_PER_SECOND = 4;

export class Player {
  private readonly slider = find<HTMLInputElement>("#step");
  private readonly speed = find<HTMLSelectElement>("#speed");
  private frame?: number;

  constructor(private readonly race: Race) {
    onClick("#play", () => (this.frame === undefined ? this.play() : this.pauseAt(this.step)));
    onClick("#back", () => this.pauseAt(this.step - 1));
    onClick("#forward", () => this.pauseAt(this.step < race.lastStep ? this.step + 1 : 1));
    this.slider.addEventListener("input", () => this.pauseAt(this.slider.valueAsNumber));
  }

  /** Brings the controls into line with the race, which goes to its end with each new scene. */
  refresh(): void {
    const { step, lastStep } = this.race;
    if (step === Infinity) this.stop();
    this.slider.max = String(lastStep);
    this.slider.valueAsNumber = this.step;
    find("#progress").textContent =
      `${this.step.toLocaleString("en")} / ${lastStep.toLocaleString("en")}`;
    find("#play").ariaLabel = this.frame === undefined ? "Play" : "Pause";
  }

  private get step(): number {
    return Math.min(this.race.step, this.race.lastStep);
  }

  private goTo(step: number): void {
    const isOver = step >= this.race.lastStep && !this.race.isSearching;
    this.race.step = isOver ? Infinity : Math.max(0, Math.floor(step));
    this.race.draw();
    this.refresh();
  }

  private stop(): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.frame = undefined;
  }

  private pauseAt(step: number): void {
    this.stop();
    this.goTo(step);
  }

  /** Unless a speed is chosen, the longest search takes PLAY_SECONDS. */
  private get stepsPerSecond(): number {
    const fitted = Math.max(FEWEST_STEPS_PER_SECOND, this.race.lastStep / PLAY_SECONDS);
    return Number(this.speed.value) || fitted;
  }

  private play(): void {
    let position = this.step < this.race.lastStep ? this.step : 0;
    let before = performance.now();
    const advance = () => {
      const now = performance.now();
      // Past the end of the searches on show, it waits for any that is still running.
      if (position < this.race.lastStep) position += (this.stepsPerSecond * (now - before)) / 1000;
      before = now;
      this.frame = requestAnimationFrame(advance);
      this.goTo(position);
    };
    advance();
  }
}
