package levelio

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"maps"
	"strconv"

	"doodlepad/internal/jsonobj"
	"doodlepad/levelio/archive"
	"doodlepad/levelio/chunk"
)

// gameFolderNumber is the folder under chunks/ from which the game reads a level.
const gameFolderNumber = 0

func pictureName(id int) string { return "guides/" + strconv.Itoa(id) + ".jpg" }

// levelLayerJSON is an entry of "editor": {"layers": […]}.
type levelLayerJSON Layer

func (l *levelLayerJSON) fields() []jsonobj.Field {
	return []jsonobj.Field{
		jsonobj.Int("id", &l.ID),
		jsonobj.Bind("name", &l.Name),
		jsonobj.Optional("hidden", &l.Hidden),
		jsonobj.Optional("locked", &l.Locked),
		jsonobj.Optional("guide", &l.Guide),
		jsonobj.Optional("picture", &l.Picture),
	}
}

func (l levelLayerJSON) MarshalJSON() ([]byte, error) {
	extra := l.extra
	if l.Text != nil {
		extra = withoutText(extra)
	}
	return jsonobj.Encode(extra, append(l.fields(), jsonobj.Optional(textKey, &l.Text))...)
}

// UnmarshalJSON keeps a text of a form that we don't know as an unknown key. The layer is then plain pixels.
func (l *levelLayerJSON) UnmarshalJSON(data []byte) error {
	err := jsonobj.Decode(data, &l.extra, l.fields()...)
	decoder := json.NewDecoder(bytes.NewReader(l.extra[textKey]))
	decoder.DisallowUnknownFields()
	var text *Text
	errText := decoder.Decode(&text)
	if errText == nil {
		l.Text, l.extra = text, withoutText(l.extra)
	}
	return err
}

const textKey = "text"

func withoutText(extra jsonobj.Extra) jsonobj.Extra {
	extra = maps.Clone(extra)
	delete(extra, textKey)
	return extra
}

// MarshalJSON writes where the picture lies. Its bytes are a member of their own.
func (p Picture) MarshalJSON() ([]byte, error) {
	return jsonobj.Encode(p.extra, jsonobj.Bind("area", new(RectOf(p.Area))))
}

// UnmarshalJSON reads where the picture lies.
func (p *Picture) UnmarshalJSON(data []byte) error {
	var area Rect
	err := jsonobj.Decode(data, &p.extra, jsonobj.Bind("area", &area))
	p.Area = area.Rectangle()
	return err
}

// checkLayerIDs refuses a list of layers whose members could not be told apart.
func checkLayerIDs(layers []levelLayerJSON) error {
	if len(layers) > MaxLayers {
		return errTooManyLayers
	}
	taken := map[int]bool{}
	for _, layer := range layers {
		if layer.ID < 1 || taken[layer.ID] {
			const format = "its layer %.40q has the id %d: each needs one of its own, from 1 up"
			return fmt.Errorf(format, layer.Name, layer.ID)
		}
		taken[layer.ID] = true
	}
	return nil
}

// checkLayers is the part of CheckLimits that is about a level's layers.
func (d *Drawing) checkLayers() error {
	var pictureBytes int64
	for _, layer := range d.Layers {
		if layer.Pixels.Size() != d.ChunkSize() {
			return errors.New("a level's layers must all have one chunk size")
		}
		if layer.Picture != nil && !layer.Picture.Area.In(chunk.World) {
			return fmt.Errorf("the layer %.40q is %w", layer.Name, chunk.ErrTooFar)
		}
		if layer.Picture != nil {
			pictureBytes += int64(len(layer.Picture.JPEG))
		}
	}
	return checkPictureBytes(pictureBytes)
}

func checkPictureBytes(total int64) error {
	return CheckSize("the size of the guides' pictures", total, MaxAttachmentBytes)
}

// readPictures takes the guides' pictures out of the listing. A layer whose picture is not there has none.
func (r *reader) readPictures(origin *Origin, layers []Layer, listing *zipListing) error {
	var total int64
	for i := range layers {
		layer := &layers[i]
		var picture Picture
		if layer.Picture != nil {
			picture = *layer.Picture
		}
		layer.Picture = nil
		name := pictureName(layer.ID)
		member, present := listing.others[name]
		if !present {
			continue
		}
		delete(listing.others, name)
		total += max(member.Size, member.PackedSize())
		err := checkPictureBytes(total)
		if err == nil {
			picture.JPEG, err = readMember(origin, name, member, MaxAttachmentBytes)
		}
		if r.salvage && errors.Is(err, archive.ErrCorrupt) {
			r.lost = append(r.lost, err.Error())
			continue
		} else if err != nil {
			return err
		}
		if picture.Area.Empty() {
			// What cannot be decoded is kept, but not shown.
			config, _ := jpeg.DecodeConfig(bytes.NewReader(picture.JPEG))
			picture.Area = image.Rect(0, 0, config.Width, config.Height)
		}
		layer.Picture = &picture
	}
	return nil
}
