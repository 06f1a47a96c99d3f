// Answers, amounts and near misses in words. It mirrors rules/phrasing.py and screening/wording.py.

import { lowest, rulesOut } from "../engine/screening.js";
import { closed, compare, interval, isExact, same } from "../engine/values.js";
import { count, money, number, say } from "./language.js";

/** @type {(value: number, unit: string) => string} */
function quantity(value, unit) {
  if (unit === "money") return money(value);
  if (unit === "percent") return `${number(value)}%`;
  if (unit === "year") return count("{n} year", "{n} years", value);
  if (unit === "month") return count("{n} month", "{n} months", value);
  if (unit === "day") return count("{n} day", "{n} days", value);
  if (unit === "hectare") return count("{n} hectare", "{n} hectares", value);
  if (unit === "acre") return count("{n} acre", "{n} acres", value);
  return unit === "cent" ? count("{n} cent", "{n} cents", value) : number(value);
}

/** @type {(amount: string, period: string | null) => string} */
const withPeriod = (amount, period) =>
  period === "month" ? say("{amount} a month", { amount }) : period === "year" ? say("{amount} a year", { amount }) : amount;

/** @type {(band: Interval, domain: Interval, unit: string, factor: number) => string} */
function span(band, domain, unit, factor) {
  const [[low, lowSide], [high, highSide]] = [band.low, band.high];
  const [from, to] = [low, high].map((end) => ({ value: quantity(end * factor, unit) }));
  if (isExact(band)) return from.value;
  const lower = lowSide ? say("more than {value}", from) : say("{value} or more", from);
  if (high === Infinity || !compare(band.high, domain.high)) return low === 0 && lowSide ? say("some") : lower;
  const upper = highSide ? say("less than {value}", to) : say("up to {value}", to);
  if (low === domain.low[0]) return upper;
  if (lowSide || highSide) return `${lower}, ${upper}`;
  return say("{low} to {high}", { low: unit === "money" ? from.value : number(low * factor), high: to.value });
}

/** @type {(fact: Fact, band: Interval) => string} */
export function bandText(fact, band) {
  const [domain, other] = [interval(fact.domain), fact.alsoIn];
  if (same(band, closed(0, 0)) && !fact.grows) return say("none");
  const text = withPeriod(span(band, domain, fact.unit, 1), fact.per);
  return other && (band.low[0] || compare(band.high, domain.high)) ? `${text} (${span(band, domain, other.unit, other.factor)})` : text;
}

/** @type {(question: Question, choice: Choice) => string} */
export function choiceText({ fact }, { label }) {
  if (typeof label === "boolean") return label ? say("Yes") : say("No");
  return typeof label === "string" ? label : bandText(fact, label).replace(/^./, (letter) => letter.toUpperCase());
}

/** @type {(question: Question) => string} */
export const dontKnowText = ({ fact }) => (fact.sensitive ? say("Skip this question") : say("Don't know"));

/** What was said in reply to a question.
 * @type {(step: Step) => string} */
export function replyText({ question, answer }) {
  const { fact, kind, choices } = question;
  if (kind === "bands") return fact.name in answer.given ? bandText(fact, interval(answer.given[fact.name])) : say("Don't know");
  const picked = choices.filter(({ variable, value }) => answer.given[variable] && same(answer.given[variable], value));
  const words = picked.map((choice) => choiceText(question, choice));
  if (answer.closed.length) words.push(picked.length ? say("Don't know about the rest") : dontKnowText(question));
  return words.join("; ") || say("None of these");
}

/** What the person said, or what follows from it, about the fact of one condition.
 * @type {(line: Line, screening: import("../engine/screening.js").Screening) => string} */
export function answerText({ fact: name, variables }, screening) {
  const fact = screening.rules.facts[String(name)];
  const [holds, possible] = [fact.statement === null ? null : screening.truth(fact.statement), screening.values[fact.name]];
  if (holds !== null) return holds ? fact.yes : fact.no;
  if (fact.type === "set") {
    const is = (/** @type {boolean} */ value) => variables.filter((variable) => same(screening.values[variable], [value]));
    if (is(true).length) return is(true).map((variable) => fact.options[fact.variables.indexOf(variable)].label).join(", ");
    if (is(false).length === variables.length) return variables.length === 1 ? say("no") : say("none of these");
  } else if (fact.type !== "yes_no" && !same(possible, fact.domain)) {
    if (!Array.isArray(possible)) return bandText(fact, possible);
    return fact.options.filter((option) => possible.includes(option.name)).map(({ label }) => label).join(" / ");
  }
  return variables.some((variable) => screening.profile.closed.has(variable)) ? say("don't know") : say("not asked");
}

/** @type {(payment: Payment) => string} */
export function amountText(payment) {
  const { benefit, amounts } = payment;
  if (!amounts.length) return "";
  const [low, high] = [lowest(payment), Math.max(...amounts.map(({ value }) => value))].map(money);
  const figure = benefit.upTo ? say("up to {value}", { value: high }) : low === high ? high : say("{low} to {high}", { low, high });
  const amount = withPeriod(figure, benefit.period);
  return benefit.per === "household" ? say("{amount} for the household", { amount }) : amount;
}

/** @type {(payment: Payment, words: {text: string, noAmount: string | null}) => string} */
export function benefitText(payment, { text, noAmount }) {
  const [label, amount] = [text.replace(/[.।]$/, ""), amountText(payment)];
  if (!amount) return noAmount ? `${label} (${noAmount})` : label;
  const official = amountText({ ...payment, amounts: payment.outdated });
  if (official) return `${label}: ${amount} ${say("(reported; the official page says {amount})", { amount: official })}`;
  return payment.amounts.some(({ reported }) => reported) ? `${label}: ${amount} ${say("(reported)")}` : `${label}: ${amount}`;
}

/** @type {(wait: Wait) => string} */
export function duration({ least, most }) {
  const size = least % 12 || most % 12 ? 1 : 12;
  const high = quantity(most / size, size === 12 ? "year" : "month");
  return least === most ? high : say("{low} to {high}", { low: number(least / size), high });
}

/** @type {(way: NearMiss) => string} */
export function nearMissText({ change, gateway, wait, wouldBe }) {
  const parts = change ? [change.remedy?.text ?? say("You lack this: {condition}.", { condition: change.text })] : [];
  if (gateway) parts.push(say("You can get it through {name}.", { name: gateway.name }));
  if (wait && change) parts.push(say("After that you must wait {time}.", { time: duration(wait) }));
  else if (wait) {
    const needed = `${wait.fact.label}: ${quantity(wait.reach, wait.fact.unit)}`;
    parts.push(say("You reach its limit in about {time} ({needed}).", { time: duration(wait), needed }));
  }
  if (wouldBe === "eligible") parts.push(say("Then you would appear to qualify."));
  else if (wouldBe === "to_confirm") parts.push(say("Then only a few points would be left to confirm."));
  else parts.push(say("Then it would depend on answers that you have not given yet."));
  return parts.join(" ");
}

/** @type {(status: Status) => string} */
export const statusText = (status) =>
  ({
    eligible: say("You appear to qualify"),
    to_confirm: say("A few points to confirm"),
    needs_info: say("We need to know more"),
    undetermined: say("Other help"),
    not_eligible: say("Not matched"),
  })[status];

/** @type {(member: number | null) => string} */
export const memberName = (member) =>
  member === null ? say("Household") : member ? say("Person {number}", { number: member + 1 }) : say("You");

/** @type {(text: TextBundle, scheme: Scheme) => string} */
export function documentsText(text, scheme) {
  const { documents, noDocuments } = text.schemes[scheme.id];
  if (!documents) return noDocuments ?? "";
  const names = (/** @type {string[]} */ ids) => ({ names: ids.map((id) => text.documents[id].name).join("; ") });
  const sometimes = documents.sometimes.length && say("In some cases: {names}.", names(documents.sometimes));
  return [say("{names}.", names(documents.needed)), sometimes, documents.note].filter(Boolean).join(" ");
}

/** Which of a list of schemes rule this one out.
 * @type {(scheme: Scheme, list: Scheme[]) => string} */
export function rivalsText(scheme, list) {
  const names = list.filter((other) => other !== scheme && rulesOut(other, scheme)).map(({ name }) => name).join("; ");
  return names && say("One person cannot get this together with: {names}.", { names });
}
