package paper

import (
	"image"
	"testing"

	"doodlepad/paper/papertest"
)

// BenchmarkPreview is what the dialog does after each kind of change to a 12-megapixel photo.
func BenchmarkPreview(b *testing.B) {
	d := scan(b, papertest.Take(papertest.PhonePhoto).JPEG)
	show := func(d *Drawing) {
		d.Preview(image.Pt(640, 480), Options{})
	}
	moved := d.sheet.Corners
	moved[0].X += 30
	for _, change := range []struct {
		name  string
		apply func() *Drawing
	}{
		{"role or size", func() *Drawing { return d }},
		{"faint lines", func() *Drawing { return d.sheet.Trace(.3) }},
		{"corner dragged", func() *Drawing { return d.Within(moved) }},
		{"corner dropped", func() *Drawing { return must(d.sheet.photo.Read(b.Context(), moved)).Trace(0) }},
	} {
		b.Run(change.name, func(b *testing.B) {
			for b.Loop() {
				show(change.apply())
			}
		})
	}
}

// BenchmarkAccuracy counts the random photos that scan without any fault, and logs the others.
func BenchmarkAccuracy(b *testing.B) {
	const photos = 40
	faultless := 0
	for seed := range uint64(photos) {
		taken := papertest.Take(papertest.Random(1000 + seed))
		if found := faults(scan(b, taken.JPEG), taken); found != nil {
			b.Log(1000+seed, found)
		} else {
			faultless++
		}
	}
	b.ReportMetric(100*float64(faultless)/photos, "%faultless")
}
