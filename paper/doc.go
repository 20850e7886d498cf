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
//  2. Rectification (corners.go). A homography maps the four corners to a rectangle.
//  3. Flat-field correction (light.go). The blank paper is estimated by a morphological closing, which wipes out
//     lines, and by inpainting, which covers filled areas. Each pixel is divided by it. What is left is a tint: the
//     share of each channel that the ink absorbs.
//  4. Rule removal (rules.go). Printed lines are found by their even spacing, measured, and subtracted, so that
//     a pen on top of one is left.
//  5. Binarisation (ink.go, trace.go). Each pixel is scored for being dark, sharp and colourful. Hysteresis
//     thresholding keeps the connected components that score highly somewhere. Small gaps and holes are closed.
//  6. Colour clustering (colour.go, histogram.go, pens.go, assign.go). The peaks in a histogram of the chroma of
//     the strokes' cores are the pens. A core goes to the nearest pen, and a fringe to the core beside it.
//  7. Scaling (level.go). The labelled pixels are resampled to the level's width.
package paper
