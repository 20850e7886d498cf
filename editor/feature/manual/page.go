package manual

import (
	"bytes"
	"fmt"
	"image"

	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"doodlepad/docs"
	"doodlepad/editor/ui"
)

// page is Markdown as widgets. Fyne's own reader of Markdown leaves tables out, and cuts links off at a line's end.
type page struct {
	source   []byte
	follow   func(link string)
	blocks   *fyne.Container
	headings map[string]fyne.CanvasObject // by the name that a link gives
}

func parse(source []byte) ast.Node {
	markdown := goldmark.New(goldmark.WithExtensions(extension.Table),
		goldmark.WithParserOptions(parser.WithAutoHeadingID()))
	return markdown.Parser().Parse(text.NewReader(source))
}

func newPage(source []byte, follow func(link string)) *page {
	p := &page{source: source, follow: follow, headings: map[string]fyne.CanvasObject{}}
	p.blocks = container.NewVBox(p.children(parse(source))...)
	return p
}

func (p *page) children(parent ast.Node) (objects []fyne.CanvasObject) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		objects = append(objects, p.block(node))
	}
	return objects
}

func (p *page) block(node ast.Node) fyne.CanvasObject {
	switch n := node.(type) {
	case *ast.Heading:
		return p.heading(n)
	case *ast.List:
		return p.list(n)
	case *tables.Table:
		return p.table(n)
	case *ast.CodeBlock, *ast.FencedCodeBlock:
		code := ui.NewParagraph(strings.TrimSuffix(string(n.Lines().Value(p.source)), "\n"))
		code.TextStyle.Monospace, code.Selectable = true, true
		return ui.NewPlate(theme.ColorNameInputBackground, code)
	}
	picture, isPicture := node.FirstChild().(*ast.Image)
	if isPicture {
		return newPicture(string(picture.Destination))
	}
	_, isHeader := node.Parent().(*tables.TableHeader)
	text := p.words(node, look{style: fyne.TextStyle{Bold: isHeader}})
	return ui.Inset(container.New(&flow{}, text...), theme.InnerPadding(), 4)
}

func (p *page) heading(n *ast.Heading) fyne.CanvasObject {
	label := ui.NewHeading(p.plain(n))
	label.SizeName = map[int]fyne.ThemeSizeName{1: theme.SizeNameHeadingText, 2: theme.SizeNameSubHeadingText}[n.Level]
	p.headings[anchorOf(n)] = label
	return label
}

func anchorOf(heading ast.Node) string {
	id, _ := heading.AttributeString("id")
	return fmt.Sprintf("%s", id)
}

func (p *page) list(n *ast.List) fyne.CanvasObject {
	items := container.NewVBox()
	for item := n.FirstChild(); item != nil; item = item.NextSibling() {
		mark := "•"
		if n.IsOrdered() {
			mark = fmt.Sprint(n.Start+len(items.Objects), ".")
		}
		bullet := container.NewVBox(ui.Inset(ui.NewText(mark), theme.InnerPadding(), 4))
		items.Add(container.NewBorder(nil, nil, bullet, nil, container.NewVBox(p.children(item)...)))
	}
	return items
}

// look is how some words are set.
type look struct {
	style fyne.TextStyle
	link  string
}

// words returns an object for each word within a node.
func (p *page) words(parent ast.Node, outer look) (words []fyne.CanvasObject) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		inner := outer
		switch n := node.(type) {
		case *ast.Emphasis:
			inner.style.Bold, inner.style.Italic = n.Level > 1, n.Level == 1
		case *ast.CodeSpan:
			inner.style.Monospace = true
		case *ast.Link:
			leavesManual := bytes.HasPrefix(n.Destination, []byte("../"))
			if !leavesManual {
				inner.link = string(n.Destination)
			}
		case *ast.Text:
			for word := range strings.SplitAfterSeq(p.plain(n), " ") {
				words = append(words, p.word(word, outer))
			}
		}
		words = append(words, p.words(node, inner)...)
	}
	return words
}

func (p *page) word(text string, look look) fyne.CanvasObject {
	word := ui.NewText(text)
	word.Line.TextStyle = look.style
	if look.link == "" {
		return word
	}
	word.Color = theme.ColorNamePrimary
	link := ui.NewPlate("", word)
	link.OnTapped = func() { p.follow(look.link) }
	return link
}

func (p *page) plain(node ast.Node) (all string) {
	if leaf, isText := node.(*ast.Text); isText {
		all = string(leaf.Value(p.source))
		if leaf.SoftLineBreak() {
			all += " "
		}
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		all += p.plain(child)
	}
	return all
}

func newPicture(name string) fyne.CanvasObject {
	const tallest = 380
	data, _ := docs.Files.ReadFile(name) // a test follows each link
	config, _, _ := image.DecodeConfig(bytes.NewReader(data))
	picture := canvas.NewImageFromResource(fyne.NewStaticResource(name, data))
	picture.FillMode = canvas.ImageFillContain
	picture.SetMinSize(fyne.NewSize(0, float32(min(config.Height, tallest))))
	return picture
}
