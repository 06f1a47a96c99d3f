#let data = json(bytes(sys.inputs.data))
#let (teal, muted) = (rgb("#0b5d56"), rgb("#4d5a5c"))

#set document(title: "Slips", date: none)
#set text(font: data.fonts, size: 9.5pt, dir: ltr)
#set page(paper: "a4", margin: (x: 14mm, y: 10mm))

#let tick(held) = box(square(size: 2.8mm, stroke: 0.6pt, inset: 0pt, if held {
  curve(stroke: 1pt, curve.move((15%, 55%)), curve.line((42%, 82%)), curve.line((88%, 18%)))
}))

// Slips follow one another, and none is split by a page. The dashes show where to cut.
#for slip in data.slips {
  set text(lang: slip.lang)
  block(width: 100%, breakable: false, spacing: 0pt, inset: (y: 5mm), stroke: (bottom: (dash: "dashed", thickness: 0.5pt)), {
    grid(columns: (1fr, 1fr), align: (left + bottom, right + bottom), gutter: 4mm,
      text(size: 14pt, weight: "bold", slip.name), text(fill: muted, slip.about))
    par(text(fill: teal, weight: "bold", slip.title))
    grid(columns: (1fr, 38mm), column-gutter: 4mm, row-gutter: 3.4mm, ..for scheme in slip.schemes {
      (
        {
          set par(leading: 0.6em)
          text(weight: "bold", scheme.name)
          for line in (scheme.benefit, scheme.where) { if line != "" [\ #text(size: 9pt, line)] }
        },
        text(size: 9pt, fill: if scheme.sure { teal } else { muted }, weight: if scheme.sure { "bold" } else { "regular" }, scheme.status),
      )
    })
    if slip.more != "" { par(slip.more) }
    if slip.documents.len() > 0 {
      par(leading: 0.9em)[
        #text(weight: "bold", slip.gather)
        #for (name, held) in slip.documents [#h(2mm) #box[#tick(held) #name] ]
      ]
    }
    par(text(size: 7.5pt, fill: muted, slip.caution))
  })
}
