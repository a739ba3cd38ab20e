// Logs for tests. This imports nothing, so that the end-to-end tests can use it too.

/** Five turns. Chansey is paralysed and loses turn 3, a third Pokémon never appears, and Alder gives up. */
export const SHORT_LOG = `|j|☆Alder
|player|p1|Alder|1
|player|p2|élan|1
|teamsize|p1|3
|teamsize|p2|2
|gametype|singles
|gen|1
|tier|[Gen 1] OU
|
|start
|switch|p1a: Pebble|Chansey|703/703
|switch|p2a: Starmie|Starmie|323/323
|turn|1
|move|p2a: Starmie|Thunder Wave|p1a: Pebble
|-status|p1a: Pebble|par
|move|p1a: Pebble|Ice Beam|p2a: Starmie
|-resisted|p2a: Starmie
|-damage|p2a: Starmie|285/323
|upkeep
|turn|2
|c| Onlooker|<b>ouch</b> |win|nobody
|switch|p2a: Rhydon|Rhydon|413/413
|move|p1a: Pebble|Thunderbolt|p2a: Rhydon
|-immune|p2a: Rhydon
|upkeep
|turn|3
|move|p2a: Rhydon|Earthquake|p1a: Pebble
|-damage|p1a: Pebble|340/703 par
|cant|p1a: Pebble|par
|upkeep
|turn|4
|move|p2a: Rhydon|Earthquake|p1a: Pebble
|-damage|p1a: Pebble|0 fnt
|faint|p1a: Pebble
|
|switch|p1a: Jolteon|Jolteon|333/333
|turn|5
|-message|Alder forfeited.
|win|élan
`;

/** As **Download** on the replay site saves it. */
export const asPage = (log: string): string => `<!DOCTYPE html>
<meta charset="utf-8" />
<div class="wrapper replay-wrapper">
<script type="text/plain" class="battle-log-data">${log.replaceAll('/', '\\/')}</script>
</div>
<script>document.title = 'It ran';</script>
`;
