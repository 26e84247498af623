/** @import { Clock } from "./clock.js" */
import { button, byId, make, say } from "./dom.js";

/** In place of an answer, when it was asked for. */
const REVEALED = -1;

/** A lesson's strip of stops, the caption of the one that is open, and its question. */
export class Lesson {
  index = 0;
  /** @type {number | undefined} An answer's number, or a cell's. */
  #given;

  /**
   * @param {PageData} page
   * @param {Clock} clock
   * @param {(slide: Slide) => void} showSlide
   */
  constructor({ slides, words }, clock, showSlide) {
    this.words = words;
    this.slides = slides;
    this.clock = clock;
    this.showSlide = showSlide;
    this.cards = slides.flatMap(({ talk }, index) => (talk ? [this.#card(talk, index)] : []));
    byId("stops").replaceChildren(...this.cards);
    byId("stops").hidden = byId("banner").hidden = this.cards.length === 0;
    byId("resume").onclick = () => this.open(this.index, false);
    byId("back").onclick = () => this.back();
    byId("next").onclick = () => this.next();
  }

  get slide() {
    return this.slides[this.index];
  }

  /** Whether a click on the map would be a guess. */
  get awaitsGuess() {
    return this.#isAsking && this.slide.talk?.question?.answers.length === 0 && this.clock.frame === this.slide.frame;
  }

  get #isAsking() {
    return this.slide.talk?.question !== undefined && this.#given === undefined;
  }

  /**
   * @param {Talk} talk
   * @param {number} index
   */
  #card(talk, index) {
    const title = make("strong", "", `${index + 1}  ${talk.title}`);
    return button("card", () => this.open(index), title, make("span", "quiet", talk.summary));
  }

  /** @param {number} index */
  open(index, fromItsStart = true) {
    this.index = index;
    this.#given = undefined;
    const { talk, frame } = this.slide;
    this.showSlide(this.slide);
    this.clock.goTo(talk && fromItsStart ? talk.from : frame);
    if (talk?.rate && fromItsStart) {
      this.clock.rate = talk.rate;
      this.clock.playTo(frame);
    }
    const answers = talk?.question?.answers ?? [];
    byId("answers").replaceChildren(...answers.map((text, i) => button("answer", () => this.answer(i), text)));
    const card = this.cards[index];
    byId("stops").scrollLeft = card ? card.offsetLeft - (byId("stops").clientWidth - card.offsetWidth) / 2 : 0;
  }

  /** One key gives the whole lesson: it finishes what the stop does, and then goes on to the next. */
  next() {
    const { talk, frame } = this.slide;
    if (this.#isUnderWay()) {
      this.clock.goTo(talk?.rate ? frame : this.clock.frame + 1);
    } else if (talk?.question && this.#isAsking) {
      this.answer(REVEALED);
    } else if (this.index + 1 < this.slides.length) {
      this.open(this.index + 1);
    }
  }

  back() {
    const { talk, frame } = this.slide;
    if (talk && !talk.rate && this.clock.frame > talk.from && this.clock.frame <= frame) {
      this.clock.goTo(this.clock.frame - 1);
    } else {
      this.open(Math.max(0, this.index - 1), this.index === 0);
    }
  }

  #isUnderWay() {
    const { talk, frame } = this.slide;
    return talk !== undefined && this.clock.frame >= talk.from && this.clock.frame < Math.min(frame, this.clock.last);
  }

  /**
   * A guess is followed by the step that was guessed at.
   * @param {number} given
   */
  answer(given) {
    const question = this.slide.talk?.question;
    if (question && this.#isAsking && given < question.verdicts.length) {
      this.#given = given;
      this.clock.goTo(question.answers.length === 0 ? this.slide.frame + 1 : this.clock.frame);
    }
  }

  /** The cells to outline. */
  marks() {
    const { talk } = this.slide;
    const guessed =
      talk?.question?.answers.length === 0 && this.#given !== undefined && this.#given !== REVEALED
        ? [this.#given]
        : [];
    return [...(talk?.marks ?? []), ...guessed];
  }

  show() {
    const { talk } = this.slide;
    if (!talk) {
      return;
    }
    say(byId("heading"), talk.heading);
    say(byId("caption"), talk.caption);
    const verdict = this.#given === undefined ? undefined : talk.question?.verdicts[this.#given];
    say(byId("verdict"), (this.#given === REVEALED ? talk.question?.revealed : verdict?.explanation) ?? talk.note);
    byId("verdict").className = verdict ? (verdict.right ? "good" : "bad") : "";
    byId("answers")
      .querySelectorAll("button")
      .forEach((answer, i) => {
        answer.disabled = !this.#isAsking;
        answer.classList.toggle("good", answer.disabled && i === talk.question?.solution);
        answer.classList.toggle("bad", i === this.#given && !verdict?.right);
      });
    this.cards.forEach((card, index) => {
      card.setAttribute("aria-current", `${index === this.index}`);
    });
    const hasMore = this.#isUnderWay() || this.#isAsking;
    say(byId("next"), hasMore ? talk.onward : this.words["lesson.next"]);
    byId("next").setAttribute("aria-disabled", `${!hasMore && this.index === this.slides.length - 1}`);
    const last = this.slide.frame + (talk.question?.answers.length === 0 && !this.#isAsking ? 1 : 0);
    byId("resume").hidden = this.clock.frame >= talk.from && this.clock.frame <= last;
  }
}
