package levelio

import "image"

// Text is what a layer's pixels were written from, so that they can be written again.
// Its place and its swatch are those of the pixels, so it follows whatever moves or recolours them.
type Text struct {
	Words string `json:"words"`
	Face  string `json:"face"`
	Size  int    `json:"size"`
	// Corner is where the box around the pixels starts, from the top left of the first line.
	Corner image.Point `json:"corner"`
	// Shape is a checksum of the pixels' shape. It tells whether they have been changed in another way since.
	Shape uint32 `json:"shape"`
}
