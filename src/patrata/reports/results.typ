#let data = json(bytes(sys.inputs.data))
#let (teal, muted, rule) = (rgb("#0b5d56"), rgb("#4d5a5c"), rgb("#d9d0c0"))

#set document(title: data.title, date: none)
// Typst would take Punjabi to be in its right-to-left script.
#set text(font: data.fonts, size: 10.5pt, lang: data.lang, dir: ltr)
#set par(leading: 0.75em, spacing: 0.95em)
#set page(paper: "a4", margin: (x: 18mm, top: 18mm, bottom: 24mm), footer: context {
  set text(size: 8pt, fill: muted)
  grid(columns: (1fr, auto), gutter: 8mm, data.notice, counter(page).display("1 / 1", both: true))
})
#show heading: set text(fill: teal)
#show heading.where(level: 1): set text(size: 22pt)
#show heading.where(level: 2): set text(size: 13pt)
#show heading: set block(below: 0.9em)

#text(fill: teal, weight: "bold", data.brand) #h(1fr) #text(fill: muted, data.date)
#heading(level: 1, data.title)
#data.intro
#if data.translated != false { text(size: 9pt, fill: muted, data.translated) }

#if data.checklist.len() > 0 or data.incomplete {
  block(width: 100%, inset: 4mm, radius: 2mm, fill: rgb("#fbf7f0"), stroke: 0.5pt + rule, {
    heading(level: 2, data.words.checklist)
    grid(columns: (auto, 1fr), column-gutter: 2.5mm, row-gutter: 3.5mm, ..for (name, uses, how) in data.checklist {
      (square(size: 3mm, stroke: 0.7pt), [#name #text(size: 8.5pt, fill: muted)[(#uses) #how]])
    })
    if data.incomplete { text(size: 9pt, fill: muted, data.words.caution) }
  })
}

#let row(label, body) = (text(fill: muted, weight: "bold", size: 9.5pt, label), body)

#for (index, scheme) in data.schemes.enumerate() {
  block(width: 100%, above: 6mm, inset: (top: 4mm), stroke: (top: 0.5pt + rule), {
    heading(level: 2)[#(index + 1). #scheme.name]
    block(sticky: true, scheme.summary)
    for caution in scheme.cautions { par(text(fill: rgb("#8a3b00"), caution)) }
    for benefit in scheme.benefits { par(text(weight: "bold", benefit)) }
    if scheme.rates.len() > 0 { text(size: 9.5pt, list(..scheme.rates)) }
    for conflict in scheme.conflicts { par(text(size: 9pt, conflict)) }
    grid(
      columns: (28mm, 1fr), row-gutter: 3.8mm,
      ..row(data.words.documents, scheme.documents),
      ..if scheme.steps.len() > 0 { row(data.words.steps, enum(..scheme.steps)) },
      ..if scheme.offices.len() > 0 { row(data.words.where, scheme.offices.join("; ")) },
    )
    set text(size: 8.5pt, fill: muted)
    for (label, url) in scheme.links [#label: #link(url, text(fill: teal, url)) \ ]
    scheme.provenance
  })
}
