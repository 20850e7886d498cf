package manual

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
	tables "github.com/yuin/goldmark/extension/ast"
)

// A column's share of a table's width follows its longest cell, within these numbers of letters.
const narrowestColumn, widestColumn = 10, 60

func (p *page) table(n *tables.Table) fyne.CanvasObject {
	shares := make(columns, len(n.Alignments))
	rows := container.NewVBox()
	for row := n.FirstChild(); row != nil; row = row.NextSibling() {
		for i, cell := 0, row.FirstChild(); cell != nil; i, cell = i+1, cell.NextSibling() {
			letters := min(max(len(p.plain(cell)), narrowestColumn), widestColumn)
			shares[i] = max(shares[i], float32(letters))
		}
		rows.Objects = append(rows.Objects, container.New(shares, p.children(row)...), widget.NewSeparator())
	}
	return rows
}

// columns lays out a row, by each cell's share of the width.
type columns []float32

func (columns) MinSize(cells []fyne.CanvasObject) (size fyne.Size) {
	for _, cell := range cells {
		size.Height = max(size.Height, cell.MinSize().Height)
	}
	return size
}

func (shares columns) Layout(cells []fyne.CanvasObject, size fyne.Size) {
	var total, x float32
	for _, share := range shares {
		total += share
	}
	for i, cell := range cells {
		width := size.Width * shares[i] / total
		cell.Move(fyne.NewPos(x, 0))
		cell.Resize(fyne.NewSize(width, size.Height))
		x += width
	}
}
