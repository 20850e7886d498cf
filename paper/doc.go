// Package paper makes a level of a photo of a drawing. It takes four calls, and a change of mind repeats only
// those after it:
//
//	Open          a Photo
//	Photo.Read    a Sheet, straightened between four corners, without light, shadow or printed rules
//	Sheet.Trace   a Drawing, with more or fewer of the faint lines
//	Drawing.Level a level of some width, in which each pen has a role
//
// # The method
//
// Every tuning number is in tuning.go, under the step that uses it.
//
//  1. Page detection (find.go, outline.go). A small copy of the photo is segmented at its sharp edges. The sheet is
//     the bright segment with marks on it, together with its parts in shadow. A line is fitted to each side of it
//     by consensus, as in RANSAC.
//  2. Rectification (corners.go). A homography maps the four corners to a rectangle. With fewer than three edges in
//     view the photo is only cropped, or turned.
//  3. Flat-field correction (light.go). The blank paper is estimated by a morphological closing, which wipes out
//     lines, and by inpainting, which covers filled areas. Each pixel is divided by it. What is left is a tint: the
//     share of each channel that the ink absorbs.
//  4. Border clearing (desk.go, colouring.go). Thick areas that are connected to the outside of the sheet are
//     masked, unless they are vivid and either rough or end at its edge.
//  5. Rule removal (segments.go, rules.go, profile.go). Ridges are gathered into short segments along the local
//     slope, and those are linked into lines. Lines at even distances are printed. Their cross-section is estimated
//     from their neighbours and subtracted, so that a pen on top of one is left.
//  6. Scoring (ink.go). Each pixel is scored for being dark, sharp and colourful.
//  7. Outlier removal (strays.go). Connected components near the edge are compared with the drawing further in.
//     Those that are unlike it, or lie in a row as holes do, are dropped.
//  8. Colour clustering (colour.go, histogram.go, pens.go, assign.go). The peaks in a histogram of the chroma of
//     the strokes' cores are the pens. A core goes to the nearest pen, and a fringe to the core beside it.
//     A thin wall keeps its pen where another crosses it (walls.go).
//  9. Binarisation (trace.go). Hysteresis thresholding keeps the components that score highly somewhere. Small gaps
//     and holes are closed. The pen with the longest outline is the main one (drawing.go).
//  10. Scaling (level.go). The labelled pixels are resampled to the level's width.
//
// The level has no actors. Package course chooses its width and places its flags.
package paper
