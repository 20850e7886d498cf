package levelio

import (
	"image"
	"testing"
)

func TestAPageSideOfZeroSurvivesASaveUntilItIsChanged(t *testing.T) {
	saved := func(d *Drawing) *Drawing {
		header, err := d.MarshalHeader()
		if err != nil {
			t.Fatal(err)
		}
		return parse(t, header)
	}
	d := saved(parse(t, []byte(`{"pageType": 2, "boundedWidth": 0}`)))
	if d.Bounds() != image.Pt(0, DefaultPageSize.Y) || d.PageSize != DefaultPageSize {
		t.Errorf("the bounds are %v, and the page %v", d.Bounds(), d.PageSize)
	}
	d.PageSize.X = 800
	if bounds := saved(d).Bounds(); bounds.X != 800 {
		t.Errorf("with a new width the bounds are %v", bounds)
	}
}
