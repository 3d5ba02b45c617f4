import { REFERENCE_PATTERN } from '@countersign/contracts';
import { guessLanguage, wordsOf } from '../../platform/search/words.ts';

// What the wording of a question suggests. A wrong guess costs a model call or some tokens, and
// never a right: the gateway decides on every read and every call.

/** In a search they would match nothing, or list a customer's cases. */
export const withoutReferences = (text: string) => text.replace(REFERENCE_PATTERN, ' ');

const MAX_CANDIDATES = 20;
const TOKEN =
  /(#|\b(?:case|ticket|caso)s?(?: (?:no\.?|number|n[uú]mero|id))?:? )?([\p{L}\p{N}][\p{L}\p{N}_./-]*)/giu;

/** Words that could be a case's id. A bare number is one only after "case" or "#", or when it is long. */
export function idsIn(question: string): string[] {
  const found = [...withoutReferences(question).matchAll(TOKEN)].flatMap(([, cue, token = '']) => {
    const id = token.length <= 200 ? token.replace(/[./-]+$/, '') : '';
    const likely = /^[\d.]+$/.test(id) ? /^\d{5,}$/.test(id) : /\d|\p{Lu}-\p{Lu}/u.test(id);
    return id && (cue ?? likely) ? [id, id.toUpperCase()] : [];
  });
  return [...new Set(found)].slice(0, 2 * MAX_CANDIDATES);
}

/** Words about the work itself, which no article is about. */
const DESK_WORDS = new Set(
  `case cases ticket tickets caso casos customer cliente draft reply response answer write rewrite
   redacta redactar escribe reescribe respuesta responde borrador summarize summarise summary resume
   resumen status estado priority prioridad plain text texto formato please favor make hazla hazlo
   short shorter longer warm warmer friendlier formal corta breve larga cercana amable translate
   traduce english spanish ingles espanol set mark solved resuelto urgent urgente
   find list busca`.split(/\s+/),
);

/** The question without those words and the ids of the cases in hand. */
export function topicOf(question: string, caseIds: string[]): string {
  const skipped = new Set(caseIds.map((id) => wordsOf(id).join(' ')));
  return withoutReferences(question)
    .replace(TOKEN, (token, cue) => (cue && /\d/.test(token) ? ' ' : token))
    .split(/\s+/)
    .filter((token) => {
      const words = wordsOf(token).join(' ');
      return words !== '' && !DESK_WORDS.has(words) && !skipped.has(words);
    })
    .join(' ')
    .trim();
}

/** "Which cases are urgent?" No article answers that, and one would keep the model from searching. */
export const asksForCases = (question: string) =>
  /\b(?:cases|tickets|casos)\b/.test(wordsOf(question).slice(0, 5).join(' '));

/** `guessLanguage` knows two languages, so alone it would take French or Italian for Spanish. */
export const isSpanish = (question: string) =>
  /^\s*[¿¡]/.test(question) ||
  (guessLanguage(question) === 'es' &&
    wordsOf(question).some((word) => ['el', 'los', 'las', 'y'].includes(word)));

const ASKS_FOR_CHANGE =
  /^(?:please |por favor |now |ahora |(?:can|could) you |puedes )*(?:set|mark|close|solve|resolve|reopen|raise|lower|escalate|refund|change|update|correct|request|propose|submit|file|add|pon\w*|marcar?|cierra\w*|cerrar|resuelve|resolver|reabr\w+|sub(?:e|ir)|bajar?|escalar?|reembolsa\w*|devuelve\w*|devolver|cambia\w*|actualiza[rl]?\w?|corrige|solicitar?|propon\w*|anad\w+)\b/;

export const asksForChange = (question: string) =>
  ASKS_FOR_CHANGE.test(wordsOf(question).join(' '));

const ASKS_FOR_TEXT =
  /^(?:please |por favor )?(?:draft|write|rewrite|compose|translate|shorten|shorter|longer|warmer|friendlier|more|less|make it|redacta\w*|escribe\w*|reescribe\w*|traduce\w*|acorta\w*|mas|menos|hazl[ao])\b/;
const ASKS_FOR_MORE =
  /\b(?:submit\w*|send\w*|file|request\w*|approv\w*|propos\w*|post|queue\w*|review\w*|revisi\w+|search\w*|look|find|read|check|envi\w+|mand\w+|apr(?:o|ue)b\w+|solicit\w+|propon\w*|present\w+|busc\w+|consult\w+|lee)\b/;

/**
 * Shown a tool, a small model uses it, and files a reply that it was only asked to write. Any
 * wording that is not recognized here keeps its tools.
 */
export function asksOnlyForText(question: string): boolean {
  // The reply editor puts the person's own text after the wish, between these marks.
  const [wish = ''] = question.split('\n"""\n');
  const words = wordsOf(wish).join(' ');
  return ASKS_FOR_TEXT.test(words) && !ASKS_FOR_MORE.test(words);
}
