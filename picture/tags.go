package picture

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"github.com/bep/imagemeta"
)

// tags are the numeric fields of a TIFF's first page, or of a photo's Exif data, by name.
type tags map[string][]int

// tagsOf leaves a HEIC out: its decoder turns it upright, and its Exif data only repeats that.
func tagsOf(file []byte, format string) tags {
	containers := map[string]imagemeta.ImageFormat{"jpeg": imagemeta.JPEG,
		"tiff": imagemeta.TIFF, "webp": imagemeta.WebP}
	container, hasTags := containers[format]
	if !hasTags {
		return nil
	}
	found := tags{}
	_, _ = imagemeta.Decode(imagemeta.Options{ // damaged Exif data is no reason to refuse the picture
		R: bytes.NewReader(file), ImageFormat: container, Sources: imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Namespace == "IFD0" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			for field := range strings.FieldsSeq(fmt.Sprint(tag.Value)) {
				number, err := strconv.Atoi(field)
				if err == nil {
					found[tag.Tag] = append(found[tag.Tag], number)
				}
			}
			return nil
		},
	})
	return found
}

// first returns a tag's value, or 0 if there is no such tag.
func (t tags) first(name string) int {
	if len(t[name]) == 0 {
		return 0
	}
	return t[name][0]
}
