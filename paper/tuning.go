package paper

// The scan's tuning numbers, by step. Each line gives the unit, and then what a higher value does.
//
//	px        pixels of the picture that the step works on
//	mm        millimetres on a sheet that is taken to be A4
//	log       a difference of natural logarithms of brightness: .1 is about a tenth darker
//	strength  how much darker than the paper, from 0 to 255
//	sureness  see ink.sureness, from 0 to 255
//	chroma    a distance in the plane of colours, where grey is at 0 and the purest colour at 1

// Sizes.
const (
	photoSide        = 1900 // px at least; finer lines, and a slower scan
	longestSheetSide = 2200 // px; likewise, but more would add only the paper's grain
	smallestSide     = 32   // px; refuses more thumbnails
	sheetLength      = 297  // mm; makes every length in mm fewer pixels
	focalLength      = .8   // of the photo's longer side, as on a phone; stretches a tilted sheet more
	leastCornerSine  = .2   // sine of a corner's angle; refuses more slanting sheets
)

// Cutting a small picture into smooth areas.
const (
	smallSide   = 500 // px; follows edges and shadows more closely, and is slower
	noiseFloor  = 8   // brightness added before a logarithm; trusts the darkest pixels less
	cliffStep   = .25 // log, an edge even on a slope; joins more across hard shadows
	borderWidth = 3   // px; more areas count as touching the picture's border
	shadowDepth = 1   // log; takes darker areas for shadows, and pencil shading with them
	shadowCast  = .08 // log; takes more colourful areas for shadows
	castByDepth = .3  // log of cast for each log of depth; likewise, for deep shadows
)

// Finding the sheet.
const (
	lineRadius     = 3    // px; wipes out thicker lines before looking for edges, and thin strips of desk too
	deskStep       = .1   // log; misses paler desks, and cuts the sheet at fewer creases
	paleDeskStep   = .04  // log; likewise, for the second try
	leastAreaShare = .002 // of the photo; ignores larger scraps
	middleWeight   = .55  // less a squared distance from the middle; cares less where the sheet lies
	markDepth      = .15  // log; only darker lines count as marks
	fullyMarked    = .03  // share of an area that is marks; favours busier areas
	markedWeight   = 30   // for that share; prefers a marked area to a large, bright one
	leastMarked    = .004 // share of an area; a shadow at the border needs more marks to be part of the sheet
	markedLikeMain = .25  // of the main area's share of marks; likewise
	touchingReach  = 7    // px; thicker lines are taken for the sheet's edge
	nearReach      = 12   // parts of the photo's width; an area must be nearer to join the sheet
	samePaperDepth = .3   // log; darker areas beyond a thick line are the same paper
)

// Fitting the sheet's edges.
const (
	frameWidth     = 2   // px; more of an outline is taken for the photo's frame
	edgeTrials     = 24  // points of a side that lines are tried through; surer, and slower
	edgeTolerance  = 1.5 // px; accepts more crooked edges
	edgeInset      = 2   // px by which an area stops short of its edge; keeps more desk
	leastEdgeShare = 6   // parts of the photo's length; accepts shorter edges
	overhangShare  = 40  // parts of the photo's length; lets less of the sheet stick out past an edge
	outsideProbe   = 9   // px; thicker drawn frames are told from edges
	insideProbe    = 3   // px; likewise, inwards
	edgeContrast   = .06 // log; misses paler desks, and takes fewer lines for edges
	loneEdgeTurn   = .2  // radians; takes more slanting shadows for a sheet's only edge
	edgeSkew       = .13 // radians for each edge in view; accepts steeper views, and more false edges
)

// Estimating the blank paper.
const (
	strokeRadius   = 5   // px of the small picture; wipes out wider strokes, and narrow shadows with them
	fillStep       = .07 // log; takes more pale colouring for paper
	brightnessBias = 8   // a power; prefers a brighter area to a larger one as the surest paper
	asBrightDepth  = .12 // log; darker areas are paper
	asBrightShare  = .25 // of an area; fewer areas are paper
	betweenReach   = 10  // px; compares what lies between areas with paper further off
	betweenDepth   = .06 // log; more of it is paper
	colouringCast  = .5  // log; takes stronger colouring that fades in for coloured light
	bareError      = 8   // quarters of a brightness level; fits the estimate to more of the grain
	darkestPaper   = 24  // brightness; lifts less noise out of black shadows
)

// Telling ink from paper.
const (
	leastInk        = 10  // strength; drops fainter lines for good
	leastFill       = 36  // strength; drops paler colouring, and more smudges
	fillPercent     = 80  // of the strength nearby; a filled area ends further inside its edge
	fringePercent   = 50  // of a stroke's peak; thinner strokes
	besidePercent   = 150 // of the strength nearby; keeps more of a faint line beside a strong one
	corePercent     = 70  // of a stroke's peak; purer colours from fewer pixels
	darkPercent     = 50  // weight in sureness; keeps more that is dark but blurred
	sharpPercent    = 150 // weight in sureness; keeps more that is faint but sharp
	colourPercent   = 25  // weight in sureness; keeps more that is faint but colourful
	boldShare       = 6   // parts of the ink; the threshold follows fewer of the boldest strokes
	thresholdOfBold = .29 // of their sureness; drops more faint lines beside bold ones
	lowestThreshold = 23  // sureness; drops more of a faint drawing, and more grain
	topThreshold    = 42  // sureness; drops more pencil beside marker, and more show-through
	faintRange      = 2.5 // factor on the threshold; the user's slider goes further
	followShare     = .55 // of the threshold; a fading stroke ends sooner
	leastFollow     = 9   // sureness; likewise, at the slider's end
)

// Reading the colour of strokes.
const (
	paleStroke  = 150 // strength; averages more strokes' colour over 5 px instead of 3
	lonelyPeak  = 190 // strength; averages more thin lines' colour over 9 px
	thinNearby  = 80  // strength nearby; evens out the colour along thicker lines
	evenCell    = 6   // px; evens it out over a longer stretch
	evenReach   = 3   // cells; likewise
	likeChroma  = .35 // chroma; evens out more noise, and blends pens that cross
	peakBlur    = 5   // squared cells of the histogram; fewer peaks
	valleyDepth = .6  // of the lower peak; parts more peaks into pens
	peakSpacing = .35 // chroma; joins peaks that are further apart
)

// Giving each pixel its pen.
const (
	palestOfPen = .8  // of a pen's chroma; its paler lines go to the dark pen
	fireDoubt   = 2   // factor on a squared distance; fewer doubtful pixels kill
	surePatch   = 200 // mm²; larger patches can be given to a pen that they touch
	tinyPatch   = 30  // px²; larger patches always are
	patchDoubt  = .25 // chroma, for a patch of 2 mm²; a patch must be more clearly of its own pen
)

// Tracing strokes.
const (
	speckLength   = 1.4  // mm; drops larger specks, and dots that were drawn
	speckPixels   = 6    // px; likewise, in a small photo
	sureParts     = 8    // parts of a stroke; less of it must reach the threshold
	sureArea      = 6    // mm²; more of a long stroke must
	pinholeArea   = .8   // mm²; fills larger holes, and the eyes of small letters
	bareStrength  = 30   // strength; a lightly coloured patch stays open
	bareParts     = 8    // parts of that patch; less of it may be bare
	mostBare      = 1000 // px²; more of a large patch may be
	dabArea       = .7   // mm²; drops larger dabs of another colour
	dabPixels     = 16   // px²; likewise, in a small photo
	smallPatch    = 10   // mm²; larger patches must be about as strong as their pen's other lines
	smallSureness = .55  // of that pen's sureness; drops more of them
	gapLength     = 1.2  // mm; closes wider skips of a ballpoint, and gaps that were meant
	hairlineGap   = 4    // px; joins a wall to ink that is further off
	gapDirections = 20   // directions tried; closes more gaps, and is slower
	straightRun   = 8    // px; a line must run straight for longer to point across a gap
	thinHalfWidth = 4    // px; thicker lines are carried across gaps
	inkedCover    = .4   // of an enlarged pixel; thinner lines in a wide level
)

// Making the level.
const (
	darkPenLead = 1.5  // factor on its lines' length; another pen must draw more than the dark one to be the main pen
	usualLength = 2400 // px of the longer side; a smaller player, who at this size is 7 mm tall and jumps 18 mm
	placeCell   = 4    // px of the level; quicker to find places to stand, and needs more room at each
	placeCells  = 900  // along the longer side at most; the opposite, in a wide level
	placeSlope  = 20   // px that the floor may lie below the middle of a foot; stands things on steeper slopes
)
