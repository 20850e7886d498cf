// Package icons holds the app icon and our own tool icons.
//
// A tool icon is one filled path on a 24×24 grid, with lines 1.7 wide. Fyne recolours
// fills but not strokes, so turn the strokes of a new icon into outlines.
package icons

import (
	"embed"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

var (
	//go:embed svg
	files embed.FS
	//go:embed app.png
	appPNG []byte
)

// App is the application's icon: app.svg at 256 pixels.
var App fyne.Resource = fyne.NewStaticResource("doodlepad.png", appPNG)

// The tool icons, which take the theme's foreground colour.
var (
	Pencil      = themed("pencil")
	Eraser      = themed("eraser")
	Line        = themed("line")
	Rectangle   = themed("rectangle")
	Ellipse     = themed("ellipse")
	Polygon     = themed("polygon")
	Curve       = themed("curve")
	Rough       = themed("rough")
	MirrorH     = themed("mirror-h")
	MirrorV     = themed("mirror-v")
	Stamp       = themed("stamp")
	Fill        = themed("fill")
	Text        = themed("text")
	Eyedropper  = themed("eyedropper")
	Pan         = themed("pan")
	SelectRect  = themed("select-rect")
	Lasso       = themed("lasso")
	SelectColor = themed("select-color")
	Move        = themed("move")
	Actor       = themed("actor")
	Link        = themed("link")
	Hitbox      = themed("hitbox")
	Camera      = themed("camera")
	Doodad      = themed("doodad")
	New         = themed("new")
	Open        = themed("open")
	Save        = themed("save")
	Undo        = themed("undo")
	Redo        = themed("redo")
	ZoomIn      = themed("zoom-in")
	ZoomOut     = themed("zoom-out")
	Fit         = themed("fit")
	Grid        = themed("grid")
	Play        = themed("play")
	Stop        = themed("stop")
	Palette     = themed("palette")
	History     = themed("history")
	Layers      = themed("layers")
	Attachment  = themed("attachment")
	Problems    = themed("problems")
	Chunks      = themed("chunks")
	Map         = themed("map")
	Terrain     = themed("terrain")
	Pack        = themed("pack")
	Level       = themed("level")
	Lock        = themed("lock")
	Unlocked    = theme.NewDisabledResource(themed("unlocked"))
	Search      = themed("search")
	Settings    = themed("settings")
	Inspector   = themed("inspector")
	Add         = themed("add")
	Remove      = themed("remove")
	Duplicate   = themed("duplicate")
	Up          = themed("up")
	Down        = themed("down")
	Edit        = themed("edit")
	Merge       = themed("merge")
	FlipH       = themed("flip-h")
	FlipV       = themed("flip-v")
	Space       = themed("space")
	Scale       = themed("scale")
	Rotate      = themed("rotate")
	BrushRound  = themed("brush-round")
	BrushSquare = themed("brush-square")
	Script      = themed("script")
	Solid       = themed("solid")
	Semisolid   = themed("semisolid")
	Fire        = themed("fire")
	Water       = themed("water")
	Slippery    = themed("slippery")
)

func themed(name string) fyne.Resource {
	content, err := files.ReadFile("svg/" + name + ".svg")
	if err != nil {
		panic(err) // a misspelt name, which any test of the package meets
	}
	// Fyne caches by name, so ours must differ from those of its own icons.
	return theme.NewThemedResource(fyne.NewStaticResource("doodlepad-"+name+".svg", content))
}
