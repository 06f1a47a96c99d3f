"""Reading and writing what people type: files, figures, names and languages."""
