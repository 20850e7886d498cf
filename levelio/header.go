package levelio

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"maps"
	"slices"
	"unicode/utf8"

	"doodlepad/internal/geom"
	"doodlepad/internal/jsonobj"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// ErrIsPack is returned for a levelpack where a level or doodad is wanted.
var ErrIsPack = errors.New("it is a levelpack, not a level or a doodad")

const (
	gameHeaderVersion = 1
	ourHeaderVersion  = 2
	layeredVersion    = 3
)

// headerJSON is a header as it stands in a file. One list of fields reads and writes it.
type headerJSON struct {
	Header
	version   int
	layers    []layerJSON      // a doodad's frames, or a level's one plane for the game
	ownLayers []levelLayerJSON // of a level that has layers
	files     map[string]struct{ Data []byte }
	encoding  string
	sizeless  bool // a doodad that states no size
}

type layerJSON struct {
	Layer
	chunkSize int
}

func (h *headerJSON) fields() []jsonobj.Field {
	fields := []jsonobj.Field{
		jsonobj.Int("version", &h.version),
		jsonobj.Bind("gameVersion", &h.GameVersion),
		jsonobj.Bind("title", &h.Title),
		jsonobj.Bind("author", &h.Author),
		jsonobj.Bind("locked", &h.Locked),
		jsonobj.Bind("files", &h.files),
		jsonobj.Nested("palette", &h.paletteExtra, jsonobj.Bind("swatches", &h.Palette)),
		jsonobj.Nested("editor", &h.editorExtra,
			jsonobj.Bind("chunkEncoding", &h.encoding),
			jsonobj.Optional("noEmbedding", &h.NoEmbedding),
			jsonobj.Bind("dismissed", &h.Dismissed).If(len(h.Dismissed) > 0),
			jsonobj.Bind("assets", &h.kept).If(len(h.kept.Doodads)+len(h.kept.Verbatim) > 0),
			jsonobj.Bind("layers", &h.ownLayers).If(len(h.ownLayers) > 0),
		).If(h.version != gameHeaderVersion),
	}
	if h.Kind == Doodad {
		return append(fields,
			jsonobj.Optional("hidden", &h.Hidden),
			jsonobj.Bind("size", &h.Size),
			jsonobj.Bind("hitbox", &h.Hitbox),
			jsonobj.Bind("script", &h.Script),
			jsonobj.Bind("layers", &h.layers),
			jsonobj.Bind("data", (*tags)(&h.Tags)),
			jsonobj.Bind("options", &h.Options),
		)
	}
	return append(fields,
		jsonobj.Bind("passwd", &h.Password),
		jsonobj.Bind("uuid", &h.UUID),
		jsonobj.Nested("rules", &h.rulesExtra,
			jsonobj.Int("difficulty", &h.Difficulty), jsonobj.Optional("survival", &h.Survival)),
		chunksField(&h.chunksExtra, &h.layers[0].chunkSize),
		jsonobj.Int("pageType", &h.PageType),
		jsonobj.Int("boundedWidth", &h.PageSize.X),
		jsonobj.Int("boundedHeight", &h.PageSize.Y),
		jsonobj.Bind("wallpaper", &h.Wallpaper),
		jsonobj.Bind("scroll", (*point)(&h.Scroll)),
		jsonobj.Bind("actors", &h.Actors),
		jsonobj.Bind("saveDoodads", &h.saveDoodads),
		jsonobj.Bind("saveBuiltins", &h.saveBuiltins),
		jsonobj.Optional("signature", &h.Signature),
	)
}

// chunksField has an empty ChunkMap both ways: splitChunkMaps has taken it out, and we write none.
func chunksField(extra *jsonobj.Extra, size *int) jsonobj.Field {
	return jsonobj.Nested("chunks", extra, jsonobj.Int("size", size), jsonobj.Bind("chunks", &struct{}{}))
}

func (l layerJSON) MarshalJSON() ([]byte, error) {
	return jsonobj.Encode(l.extra, jsonobj.Bind("name", &l.Name), chunksField(&l.chunksExtra, &l.chunkSize))
}

func (l *layerJSON) UnmarshalJSON(data []byte) error {
	return jsonobj.Decode(data, &l.extra, jsonobj.Bind("name", &l.Name), chunksField(&l.chunksExtra, &l.chunkSize))
}

// parseHeader reads a header whose ChunkMaps are empty, and fills in what is absent.
func parseHeader(data []byte) (*headerJSON, error) {
	object, err := parseObject(data)
	if err != nil {
		return nil, err
	}
	has := func(key string) bool { return object.Find(key) != nil }
	h := &headerJSON{layers: make([]layerJSON, 1)}
	h.Kind, h.PageType, h.PageSize = Level, NoNegativeSpace, DefaultPageSize
	switch {
	case has("levels"):
		return nil, ErrIsPack
	case has("layers") || has("script") && !has("chunks"):
		h.Kind, h.PageType, h.PageSize = Doodad, 0, image.Point{}
	case !slices.ContainsFunc([]string{"chunks", "palette", "actors", "pageType", "gameVersion"}, has):
		return nil, errors.New("it is JSON, but not a level or a doodad")
	}
	err = object.Decode(&h.extra, h.fields()...)
	if err != nil {
		return nil, fmt.Errorf("in its header, %w", err)
	}
	newest := layeredVersion
	if h.Kind == Doodad {
		newest = ourHeaderVersion
	}
	if h.version > newest {
		return nil, fmt.Errorf("its format version %d is newer than this Doodlepad reads (%d)", h.version, newest)
	}
	if h.version < layeredVersion {
		h.ownLayers = nil
	}
	err = checkLayerIDs(h.ownLayers)
	if err != nil {
		return nil, err
	}
	maps.DeleteFunc(h.kept.Verbatim, func(member string, _ []byte) bool { return !fs.ValidPath(member) })
	if h.encoding != "" {
		h.Encoding, err = chunk.ParseEncoding(h.encoding)
		if err != nil {
			return nil, err
		}
	}
	return h, h.fillDefaults()
}

func parseObject(data []byte) (object jsonobj.Extra, err error) {
	err = checkHeaderSize(data)
	if err != nil {
		return nil, err
	}
	if !utf8.Valid(data) {
		return nil, errors.New("its text is not UTF-8: save it again in that encoding")
	}
	err = json.Unmarshal(data, &object)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, fmt.Errorf("its JSON is broken: %w, after %q", err, data[max(0, syntax.Offset-30):syntax.Offset])
	} else if err != nil {
		return nil, errors.New("its header is not a JSON object")
	}
	return object, nil
}

func (h *headerJSON) fillDefaults() error {
	h.GameVersion = cmp.Or(h.GameVersion, newGameVersion)
	if len(h.layers) == 0 {
		h.layers = []layerJSON{{Layer: Layer{Name: "main"}}}
	}
	for i := range h.layers {
		size := &h.layers[i].chunkSize
		*size = cmp.Or(*size, chunk.DefaultSize)
		if *size < 1 || *size > maxOldChunkSize {
			return pastLimit(fmt.Sprintf("a chunk size of %d", *size), "1 to 4,096")
		}
	}
	if h.Kind == Level {
		h.Wallpaper = cmp.Or(h.Wallpaper, DefaultWallpaper)
		h.zeroWidth = h.PageType >= Bounded && h.PageSize.X == 0
		h.zeroHeight = h.PageType >= Bounded && h.PageSize.Y == 0
		h.PageSize = image.Pt(cmp.Or(h.PageSize.X, DefaultPageSize.X), cmp.Or(h.PageSize.Y, DefaultPageSize.Y))
	} else if h.Size.W <= 0 || h.Size.H <= 0 {
		h.Size, h.sizeless = Rect{W: h.layers[0].chunkSize, H: h.layers[0].chunkSize}, true
	}
	return nil
}

// marshalHeader writes our header or the game's, with no null where the game would crash on one.
func (d *Drawing) marshalHeader(version int, kept keptAssets) ([]byte, error) {
	h := &headerJSON{Header: d.Header, version: version, encoding: string(d.Encoding)}
	h.files = map[string]struct{ Data []byte }{}
	h.kept, h.PageSize = kept, d.Bounds()
	for _, layer := range d.Layers {
		h.layers = append(h.layers, layerJSON{layer, layer.Pixels.Size()})
	}
	if version == ourHeaderVersion && d.HasLayers() {
		h.version = layeredVersion
		for _, layer := range d.AsSaved().Layers {
			h.ownLayers = append(h.ownLayers, levelLayerJSON(layer))
		}
	}
	// The view can look past the world's edge, and such a point could not be read again.
	h.Scroll = geom.Within(image.Rectangle{h.Scroll, h.Scroll.Add(image.Pt(1, 1))}, chunk.World).Min
	if h.Palette == nil {
		h.Palette = palette.Palette{}
	}
	if h.Tags == nil {
		h.Tags = map[string]string{}
	}
	if h.Options == nil {
		h.Options = map[string]Option{}
	}
	return jsonobj.Encode(h.extra, h.fields()...)
}

// MarshalHeader returns the drawing's index.json, and in it what a zip's members would tell of assets/.
// Parse reads it as a drawing without pixels or attachments.
func (d *Drawing) MarshalHeader() ([]byte, error) {
	return d.marshalHeader(ourHeaderVersion, d.keptAssets())
}

// point is an image.Point that is written "x,y".
type point image.Point

func (p point) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%d,%d", p.X, p.Y), nil }

func (p *point) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		return nil
	}
	parsed, err := chunk.ParsePoint(string(text))
	*p = point(parsed)
	return err
}

// tags reads a value that is not a string as its text, since the game takes only strings.
type tags map[string]string

func (t *tags) UnmarshalJSON(data []byte) error {
	var values map[string]json.RawMessage
	err := json.Unmarshal(data, &values)
	*t = tags{}
	for key, value := range values {
		var text string
		if json.Unmarshal(value, &text) != nil {
			text = string(value)
		}
		(*t)[key] = text
	}
	return err
}

// UnmarshalJSON reads the rectangle, rounding any fraction.
func (r *Rect) UnmarshalJSON(data []byte) error {
	return jsonobj.Decode(data, new(jsonobj.Extra),
		jsonobj.Int("X", &r.X), jsonobj.Int("Y", &r.Y), jsonobj.Int("W", &r.W), jsonobj.Int("H", &r.H))
}

func (o *Option) fields() []jsonobj.Field {
	return []jsonobj.Field{
		jsonobj.Bind("type", &o.Type),
		jsonobj.Bind("name", &o.Name),
		jsonobj.Bind("value", &o.Value).If(o.Value != nil),
		jsonobj.Bind("default", &o.Default).If(o.Default != nil),
	}
}

// MarshalJSON writes the option as the game does.
func (o Option) MarshalJSON() ([]byte, error) { return jsonobj.Encode(o.extra, o.fields()...) }

// UnmarshalJSON reads an option.
func (o *Option) UnmarshalJSON(data []byte) error {
	return jsonobj.Decode(data, &o.extra, o.fields()...)
}
