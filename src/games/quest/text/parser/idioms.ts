// Turns of phrase, as patterns of whole words. The lexicon learns every word that is in one.

import type { Topic } from './words.ts';

export type Remark = 'rude' | 'denied' | 'upset' | 'remark' | 'leaving';

/** Any of some patterns, which are divided by commas or lines. */
function phrases(source: string): RegExp {
  const each = source.trim().split(/,?\n\s*|, /);
  return new RegExp(`(?<![^ ])(?:${each.join('|')})(?![^ ])`, 'g');
}

/** Plainer ways to say things, applied in order. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = (
  [
    ['(what|where|who|how|that|there|here|it|he|she)s', '$1 is'],
    ['im', 'i am'],
    ['ive', 'i have'],
    ['(i am|we are) (going|gonna)', 'lets go'],
    ['youre, ur(?= a), ^(your|ur)(?= )', 'you are'],
    ['(?<!^go |^)u, ^u(?= )', 'you'],
    ['r(?= )', 'are'],
    ['do not', 'dont'],
    ['did not', 'didnt'],
    ['can not, cannot', 'cant'],
    ['wanna', 'want to'],
    ['gimme', 'give me'],
    ['dunno', 'dont know'],
    ['^(wait|look)(?= (i|what|no|where|how|why)( |$)), ^why (cant|wont it let) (i|we|me)', ''],
    ['(to|and) see (if|what|whether|who)(?<=.{16}) .+', ''],
    ['^where (do|does|will) (?!i |we )(.+) (go|lead|take me)( to)?$', 'look at $2'],
    ['^is (it|he|she) (locked|open|shut|safe|friendly|nice|ok|asleep|hot|real)$', 'look at $1'],
    ['^let (him|her|them) (eat|drink|have)', 'give $1'],
    ['here you (go|are)', 'give it'],
    ['lay down', 'lie down'],
    ['ground pound', 'stomp'],
    ['(go|walk) threw', 'go through'],
    ['^by(?= (?!the |by))', 'buy'],
    ['(sneak|creep) (past|around|round) (the )?[^ ]+(?= to )', 'go'],
    ['(sneak|creep|tiptoe)(?= (over |up )?to )', 'go'],
    [
      '(away from|out of the way of) .+$, ^type(?= ), [^ ]+ times$, (off|from) the (floor|ground)$',
      '',
    ],
    ['^(check|see) (if|whether) .*(any|a|an)(?= )', 'look at'],
    ['^i (think|guess|bet) (.+) (goes|fits) (in|on)', 'use $2 on'],
    ['(warm|heat)( up)? (.+) with (.+)', 'use $4 on $3'],
    ['tap on(?= (the )?door)', 'knock on'],
    ['put on a (show|dance)', 'dance'],
    ['^climb (back )?down$', 'down'],
    ['(search|explore|look at) (the|this) (room|place|area)', 'look'],
    ['^poor(?= [^ ]+ (in|on|into) )', 'pour'],
    ['now what$, then what$, what (is )?(now|next|else)$', 'hint'],
    ['i (think|guess) (?=i |we )(i|we), (do|does) (i|we) (have|need) to, it is time to', 'lets'],
    [
      '(i|we) (have to|got to|gotta|need to) go (now|bye|eat|have|home now|to (bed|dinner|school|eat|the bathroom)).*',
      'gtg',
    ],
    [
      `^(i )?cant (find|see)(?= (?!any|in |a thing)), (i dont|do you) know where(?! to| i), (look|looking|search) for(?= )
      how (do|can) (i|we|you) (get to|find), which way (is|to)(?! go), ^(is|are) there(?= (a|an|any))
      where (can|do) (i|we) (get|find)`,
      'where is',
    ],
    ['put (.+) (in|into) (my |the )?(bag|backpack|pocket|inventory)', 'take $1'],
    ['(out of|from) my (bag|backpack|pocket)', ''],
    [
      'let (?!me |us )(.+) (go|out|free), (get|set) (?!me )(.+) (free|out(?= of the ))',
      'free $1$4',
    ],
    ['get out of bed', 'stand'],
    ['let me in', 'open door'],
    ['go (to )?find', 'find'],
    ['go (to )?see', 'visit'],
    ['^watch me(?= )', ''],
    ['who is (that|this|he|she)$', 'look at someone'],
    ['(take|bring) me (back )?to', 'go to'],

    ['back pack', 'backpack'],
    ['stop on', 'stomp on'],
    ['light up (the|this) ([^ ]+_)?(house|room|place)', 'light light'],
    ['(get|let) (me |us )?out( of .+)?$, (go|run) away$', 'leave'],
    ['(keep|carry on) (on )?(going|walking|running|moving), carry on, (go|move) on$', 'continue'],
    ['(keep|start|continue)(?= [^ ]+ing)', ''],
    ['wrong way, turn (back|around)$, where i (was|came from), go back (in|inside)$', 'back'],
    ['go to (bed|sleep), go back to (bed|sleep)', 'sleep'],
    ['(be|make) (friends|nice) (with|to)', 'talk to'],
    ['ring (the )?(door )?(bell|doorbell)', 'knock $2'],
    ['nighty', 'night'],
    ['open sesame', 'say sesame'],
    ['see if (.+) (fits|works), ^try(?= (the|my) )', 'use $1'],
    ['here (is|are|have|take)(?= ), i (have|brought|got) (.+) for you', 'give $3'],
    [
      '(can|could|may) i (please )?have, i (would like|(?<!do i )need)(?! to), id like(?! to), ^get me',
      'want',
    ],
  ] as const
).map(([pattern, plain]) => [phrases(pattern), plain]);

/** What a line asks of the game, or says about the player. The first that fits counts. */
const MEANINGS: readonly (readonly [RegExp, Topic | Remark])[] = Object.entries({
  undo: `didnt (mean|want), (was|made) (mistake|accident), by (mistake|accident), ^undo
    take (that|it) back$, go back (one|(one )?(turn|step|move))$, changed my mind`,
  quit: `(stop|quit|finish|done|finished) (playing|game|this game), ^can (i|we) stop$, dont want to play( anymore| any more)?$
    ^i (quit|am done|want to stop)$, turn (it|game|this) off$`,
  leaving:
    'gtg, be right back, see you, ^(i|we) (have to|got to|gotta|must) go$, toilet, (hang|hold) on$, one (sec|minute)',
  afresh: '(start|begin|play(?= .*from)) (.+ )?(again|over|beginning)$',
  recap: `say (it|that) again, ^one more time(?= i), ^((can|could) (you|i) )?(say|tell me|read|hear) (.+ )?(again|more time)$, repeat .+, what .*(happened|said)
    what did .+ (say|do|miss), what was (that|it|riddle|question), how did i get here
    ^i (forgot|forget|missed|didnt (hear|read|see))( it| that)?$, (dont|cant) remember
    what is (going on|happening|riddle)$, what does (it|that) (say|mean)$, ^what is$, say what, remind me`,
  backpack: `^(what|show|look|check|open|see|list|is) .*(bag|backpack|inventory|pocket|pockets|items)$
    what .*(i|we) (have|got|have got|holding|carrying|collected|picked up|found)( with me| far)?$
    ^(do|did|have) (i|we) (have|get|got|pick), ^(show|check|see|look|list|what|where) .*my (stuff|things)$`,
  health: `^(how (many|much|is)|what|check|show|see|look|tell) .*(score|points|hearts|health|lives|life|lifes)
    ^(did|have|am) (i|we) (win|won|winning|dead|die|hurt|lose|finished|done|ok), how am i doing`,
  help: `^how (do|does|to|can) .*(play|work|type|move|walk|things|stuff|people|game)( this| it| up| around)?$
    what (.+ )?(type|write|press|words|commands|controls|rules|buttons), what can i do$, how to play
    what (do|does) (.+ )?(mean|stand for)$, what does$, question marks?, ^what is (north|south|east|west), (tell|show|explain) .*(rules|instructions), teach me, never played, what is this game`,
  map: `(where|ways|way) (can (i|we) go|have (i|we) been), (show|see|open|look|check|where|want|use|read) .*map$
    (which|what) (one )?(is me|am i$), where is (north|south|east|west)$, ^am i (that|little|at)`,
  self: 'who (am i|i am), what (do i look like|is my name|am i wearing)',
  survey: `where (am i|are we|is this|i am), (what|who) (else )?is (in )?(here|around|this|this place)$
    what (can|do) (i|we) see, what place, ^(lets|i want to|can (i|we)) play$
    (start|begin|play) (game|playing|story|adventure|this game)$, ^(lets|i want to|can (i|we)) (start|begin)$`,
  hint: `(?<!(no|dont want|dont need) )(hint|hints|clue|clues|tip|tips), stuck$, no idea, give up, which way
    ^(what )?do (i|we) need, (want|need|(?<!^ask .+)for|you) help, ^help(?= ), i am (lost|confused), dont (know|get|understand), not sure
    (tell|show) me (what|how|where|answer|way), ^(i )?cant(?! read| see), ^stop(?= (?!it|that|[^ ]+ing))
    (?<!i know )(what|where) (.+ )?(i|we|to) (.+ )?(do|go)( next| first| here)?$`,
  save: 'save (my |this )?(game|progress)',
  denied: '^(dont|never|not|stop it|stop that)',
  remark: `^(i|we) (also )?(am(?! [^ ]+ing)|are(?! [^ ]+ing)|was|were|have(?! to)|had|like|love|hate|live|did)
    ^(i|we) (made|won|got|saw|went|found|feel|know|hope|miss|dont|didnt|can|think|bet|used|beat you)
    ^(i|we) .+ too$, ^(i|we) (will help|cant|knew|thought|wasnt|havent|wont|never|always|wish i (had|was|were)), ^(can|could) i be
    ^(i|we) call my, ^(i|we)(?= .*(school|class|lessons|day|birthday|real life|every|at home|before|once|sometimes|mine|my (mum|mom|dad|brother|sister)))
    ^(will|would) (i|we), ^(lets go|i will|we will)( to)? win, ^i want to keep
    ^(i want|i want to|lets) (be|play (.+ )?(different|other|else)), ^(lets (go|do this|do it)|come on)$
    ^(well done|good (job|boy|girl|luck)|no way|of course|guess what|me too|ready|thank you|got it)
    ^(who is there|is (anyone|anybody|someone)|how old|what time|what is your)`,
}).map(([topic, pattern]) => [phrases(pattern), topic as Topic | Remark]);

/** Said to whoever is there. */
export const SPEECH = phrases(`
  ^(hi|hello|hey|hiya|good morning|excuse me|dont (worry|cry|be)|it is (ok|okay)|cheer up|calm down)
  ^(look what|stop [^ ]+ing|get off|(do|did|have|are) you|come (with|here|out)|follow me|give me|go away|what is (wrong|matter|up)), you, your, yours`);

/** A line with one of these, and no verb in front, tells the game something. */
export const STATEMENT = phrases(`
  is, are, was, were, has, have, looks, likes, loves, says, said, wants, needs, isnt, arent, doesnt, wont, cant
  ^(my|poor|good|nice|silly|bad|naughty|cute|funny|too|so|best|he|she|they|this game)`);

/** What follows one of these gives a reason or a time, and is no part of the command. */
export const TRAILING = phrases(
  'so, because, cause, cos, coz, if, until, till, while, when, but, like',
);

/** Words that would only hide a pattern. */
const NOISE = phrases(
  'the, a, an, some, any, please, just, really, actually, even, still, now, so',
);

export const IDIOM_WORDS: readonly string[] = [
  ...[...REWORDINGS, ...MEANINGS].map(([pattern]) => pattern),
  ...[SPEECH, STATEMENT, TRAILING],
].flatMap(({ source }) => source.match(/(?<![a-z+])[a-z]{2,}/g) ?? []);

/** A name of several words is kept in one piece. */
function textOf(words: readonly string[]): string {
  return words.map((word) => word.replaceAll(' ', '_')).join(' ');
}

function wordsIn(text: string): string[] {
  return text.match(/[^ ]+/g)?.map((word) => word.replaceAll('_', ' ')) ?? [];
}

export function has(pattern: RegExp, words: readonly string[]): boolean {
  return textOf(words).search(pattern) >= 0;
}

/** No idiom may swallow a name: where there is a bag, "look in the bag" is about that bag. */
export function reworded(words: readonly string[], names: ReadonlySet<string>): string[] {
  let text = textOf(words);
  for (const [pattern, plain] of REWORDINGS) {
    if (text.search(pattern) < 0) continue;
    const after = wordsIn(text.replace(pattern, plain));
    if (wordsIn(text).every((word) => !names.has(word) || after.includes(word)))
      text = textOf(after);
  }
  return wordsIn(text);
}

export function meaningOf(
  words: readonly string[],
  names: ReadonlySet<string>,
): Topic | Remark | undefined {
  const text = textOf(wordsIn(textOf(words).replace(NOISE, '')));
  return MEANINGS.find(([pattern]) => {
    const [found] = text.match(pattern) ?? [];
    return found !== undefined && !wordsIn(found).some((word) => names.has(word));
  })?.[1];
}
