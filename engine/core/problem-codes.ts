// Every code that a refusal or a warning can carry. Programs branch on these, never on a message, so a code keeps its meaning.

/** Of any call or action. */
type General =
  | 'busy'
  | 'cancelled'
  | 'illegal'
  | 'impossible'
  | 'invalid'
  | 'out-of-range'
  | 'over'
  | 'present'
  | 'print'
  | 'stale'
  | 'unexpected'
  | 'unknown-call'
  | 'untrusted';

type OfMatches =
  | 'analysis-failed'
  | 'concealed'
  | 'no-hint'
  | 'no-match'
  | 'no-review'
  | 'too-few'
  | 'unfinished'
  | 'unknown-question';

type OfNames = 'name-characters' | 'name-empty' | 'name-lines' | 'name-long' | 'name-unreadable' | 'same-name';

type OfFiles =
  | 'damaged'
  | 'disk'
  | 'empty'
  | 'encoding'
  | 'frozen'
  | 'many'
  | 'newer'
  | 'not-a-backup'
  | 'not-a-file'
  | 'not-a-match'
  | 'not-text'
  | 'too-large';

type OfSheets =
  | 'field-twice'
  | 'health-above-maximum'
  | 'inventory-inline'
  | 'missing-field'
  | 'negative-health'
  | 'no-experience'
  | 'no-header'
  | 'no-items'
  | 'not-a-number'
  | 'not-treasure'
  | 'note-label'
  | 'note-unreadable'
  | 'notes-long'
  | 'outside-fence'
  | 'sheet-full'
  | 'title'
  | 'too-many-items'
  | 'too-many-lines'
  | 'too-many-sheets'
  | 'two-characters'
  | 'two-monsters'
  | 'unknown-class'
  | 'unknown-field'
  | 'unknown-line'
  | 'unknown-monster'
  | 'unknown-portrait'
  | 'unknown-potion'
  | 'unknown-race'
  | 'wounded';

type OfTeamText = 'illegal-team' | 'item' | 'left-out' | 'move-options' | 'skipped' | 'unreadable-team';

type OfReplays =
  | 'cut-short'
  | 'many-battles'
  | 'misfit'
  | 'no-turns'
  | 'not-a-replay'
  | 'not-played'
  | 'not-singles'
  | 'only-a-link'
  | 'other-generation'
  | 'too-long';

/** What a game's own rules or saves refuse. */
type OfGames =
  | 'abilities'
  | 'full-health'
  | 'house-full'
  | 'in-battle'
  | 'inventory-full'
  | 'item-count'
  | 'item-missing'
  | 'machine'
  | 'no-award'
  | 'no-character'
  | 'no-evening'
  | 'no-monster'
  | 'no-party'
  | 'no-pet'
  | 'no-run'
  | 'no-team'
  | 'nobody-standing'
  | 'not-learned'
  | 'not-paused'
  | 'not-yet'
  | 'other-simulator'
  | 'party-full'
  | 'points'
  | 'shipped'
  | 'species-ambiguous'
  | 'species-empty'
  | 'species-unknown'
  | 'tier-closed'
  | 'too-hungry';

export type ProblemCode = General | OfMatches | OfNames | OfFiles | OfSheets | OfTeamText | OfReplays | OfGames;
