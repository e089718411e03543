/** Black on white, and within the area that A4 and Letter share. */
export const PRINT_STYLE = `
@page { margin: 12mm }
* { box-sizing: border-box; margin: 0; padding: 0 }
body { max-width: 186mm; margin: auto; color: #000; background: #fff; font: 9pt/1.25 Charter, Cambria, "Times New Roman", serif; overflow-wrap: anywhere }
@media screen { body { padding: 8mm 0 } .cards { margin-top: 10mm } }
h1 { font-size: 16pt; border-bottom: 3pt double; margin-bottom: 3mm }
h2 { font-size: 1.2em; font-variant: small-caps; border-bottom: 1pt solid; margin-bottom: .25em; unicode-bidi: plaintext }
h3 { font-size: 1em; margin: .7em 0 .2em }
p { margin: .2em 0 }
table { width: 100%; border-collapse: collapse; overflow-wrap: normal }
th, td { padding: .1em .3em; text-align: left; vertical-align: top; border-bottom: .4pt solid #777 }
footer { font-size: 7pt; font-style: italic }
.screen > div { columns: 2; column-gap: 7mm }
.screen section { break-inside: avoid; padding-bottom: .9em }
.snug { font-size: 8pt }
.tight { font-size: 7pt }
.tight > div { columns: 3; column-gap: 4mm }
.cards { break-before: page; display: grid; grid-template-columns: 1fr 1fr; gap: 4mm; align-items: start }
article { break-inside: avoid; border: 1pt solid; padding: 3mm; font-size: 8pt; min-width: 0 }
article:has(thead th:nth-child(8)) { grid-column: 1 / -1 }
article h2 { font-size: 13pt }
article th, article td { text-align: center; white-space: nowrap; padding-inline: .15em }
article thead th { border-bottom: .8pt solid }
li { display: inline-block; margin-right: 1em }
`;
