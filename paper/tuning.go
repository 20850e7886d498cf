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
	agreedSkew     = .03 // radians between two edges; turns more sheets by them, and some wrongly
	edgeSkew       = .13 // radians for each edge in view; accepts steeper views, and more false edges
)

// Estimating the blank paper.
const (
	strokeRadius      = 5   // px of the small picture; wipes out wider strokes, and narrow shadows with them
	fillStep          = .07 // log; takes more pale colouring for paper
	brightnessBias    = 8   // a power; prefers a brighter area to a larger one as the surest paper
	asBrightDepth     = .12 // log; darker areas are paper
	asBrightShare     = .25 // of an area; fewer areas are paper
	betweenReach      = 10  // px; compares what lies between areas with paper further off
	betweenDepth      = .06 // log; more of it is paper
	colouringCast     = .5  // log; takes stronger colouring that fades in for coloured light
	bareError         = 8   // quarters of a brightness level; fits the estimate to more of the grain
	darkestPaper      = 24  // brightness; lifts less noise out of black shadows
	shadowEdgePercent = 110 // of the paper's brightness, close by; only harder shadows are followed pixel by pixel
	shadowEdgeReach   = 3   // px of the small picture; softer ones are
	shadowLineRadius  = 4   // px; carries wider lines across a shadow's edge, and marks its corners
	litPercent        = 98  // of the brightest grain there; stronger lines, and more specks
)

// Removing what comes in from outside the sheet.
const (
	clearly        = 36  // strength that blank paper never has; misses paler desks and fingers
	bendDepth      = 8   // mm; clears the desk beside a more crooked edge
	bendFringe     = 3   // px; clears more beside it
	barePixels     = 4   // px of paper that end the desk; clears more lines close to it
	thickPercent   = 70  // of a square millimetre; misses more that is streaked
	thickRadius    = 1   // mm; keeps thicker strokes that run off the sheet, and thinner strips of desk
	leastContact   = 6   // mm along the edge; keeps more strokes that only touch it
	contactParts   = 4   // parts of its length; less of it must lie along the edge
	intruderDepth  = .26 // of the sheet's width or height; clears larger things, and hills that are coloured in
	deepParts      = 50  // parts of an intruder; less of it may be deeper than that
	usedChroma     = .2  // chroma; keeps more that runs off the sheet in about a pen's colour
	usedArea       = 30  // mm² of that colour further in; keeps less
	stripPercent   = 33  // of a side that a strip of desk must show along; closes gaps in fewer strips
	intruderFringe = 2   // mm; clears more of its shadow, and joins more of its parts
)

// Keeping colouring that runs off the sheet.
const (
	crayonChroma   = .3  // chroma; takes more dull colouring for the desk
	crayonYellow   = .75 // chroma; takes more yellow colouring for wood
	notchRadius    = 4   // px of the small picture; wider notches make an outline rough
	notchDepth     = 2   // mm; likewise
	roughBand      = .2  // px of the small picture; takes neater colouring for the desk, and fewer torn edges for colouring
	roughColouring = .15 // mm; likewise
	crossingReach  = 5   // mm to each side of the edge; allows for a more crooked one
	crossingCast   = .35 // log; takes more colouring for a desk of about its colour
	stripAspect    = 5   // length by depth; keeps longer wedges of a desk that has a pen's colour
	endingLead     = 2   // factor on the edge along which a colour goes on; it must end along more
)

// Removing stray marks near the edge.
const (
	touchWidth       = 3    // mm; more marks touch the edge, and more are dropped for lying on it
	marginWidth      = 28   // mm; judges marks further in
	edgeDepth        = 45   // mm; likewise, for those that come in from outside
	marginSamples    = 2000 // of the drawing's colours; surer, and slower
	warmFromHue      = 330  // degrees; fewer dull reds can be desk, skin or shadow
	foreignChroma    = .14  // chroma; more of the drawing counts as a mark's colour
	foreignShare     = .02  // of the drawing; drops marks of colours that it has more of
	foreignSureness  = .6   // of the drawing's; drops bolder shadows, and lighter strokes
	foreignParts     = 6    // parts of a mark; less of it must be so bold
	markSamples      = 60   // of a mark's colours; surer, and slower
	besideDrawing    = 6    // mm; keeps faint marks that are further from the rest
	linePercent      = 60   // of its strength that a line keeps when blurred; keeps softer lines, and creases
	leftoverSureness = 1.1  // of the rules' strength; drops bolder leftovers, and light strokes of their colour
	sliverLength     = 40   // mm; drops longer marks that lie alone along the very edge
	stainLength      = 5    // mm; drops larger faint marks that stand alone
	leastHole        = 2.5  // mm; keeps more dots
	largestHole      = 13   // mm; clears holes in a closer photo, and larger doodles
	holeAspect       = 3    // length by width; clears thinner crescents, and dashes
	discFill         = .6   // of the square around it; fewer marks are discs
	holeRoom         = 4    // mm; fewer marks stand alone
	holeSlack        = 4    // mm; accepts a more crooked row
	holeSlant        = .05  // mm for each mm; accepts a more slanting one
	holeSpacing      = 37   // mm, which every usual punch has between two holes; keeps more doodles in a row
	spiralDepth      = 18   // mm; finds spirals further in
	spiralSlack      = .15  // of the spacing; takes more writing for a spiral
	spiralTurns      = 8    // evenly spaced; takes less
	strayFringe      = 2    // px; clears more around a stray
)

// Finding thin, straight lines.
const (
	columnWidth    = 4    // px; evens out more grain, and blurs slanting lines
	stripColumns   = 16   // columns; fewer strokes pass for straight, and fewer bent rules
	tileDepth      = 128  // px; steadier estimates, which follow a bent page less closely
	crestReach     = 3    // px; finds wider lines, and fewer close ones
	crestRise      = 5    // strength; misses fainter rules
	crestGround    = 50   // strength; looks for rules under darker colouring
	slopeStep      = .015 // px for each px; quicker, and less exact
	slopeSteps     = 24   // to each side of level; finds rules that are turned further
	slopeReach     = 2    // strips; a steadier slope, which follows a bent page less closely
	segmentWidth   = 2.2  // px; accepts more crooked lines
	segmentColumns = 7    // of a strip's; misses more rules among writing
	lineMiss       = 2.5  // px; follows lines round sharper bends, and strays onto others
	lineGap        = 5    // strips; follows lines across longer gaps
	lineOverrun    = 3    // strips; clears more of a rule's hidden end, and weakens strokes in line with it
)

// Removing printed lines.
const (
	echoShare        = .25  // of a line's weight; takes more faint rules for echoes of bold ones
	echoReach        = 9    // px; likewise
	pitchReach       = 2    // strips; a steadier spacing, which follows perspective less closely
	pitchQuantile    = .6   // of the gaps; less misled by drawn lines, and more by missing rules
	pitchSlack       = .08  // of the spacing; more drawn lines count as in step
	peersInStep      = 2    // of the six nearest places; fewer lines do
	inStepShare      = .35  // of a line's segments; likewise
	leastRules       = 10   // across the sheet; takes fewer close-ups for ruled, and fewer evenly drawn floors
	surelyRuled      = .85  // share of the sheet; keeps larger mazes, and bolder squares
	partlyRuled      = .3   // share of the sheet; likewise, where the lines are faint
	mostlyRuled      = .6   // share of the sheet; likewise, where they are bold but not the boldest
	boldRule         = .77  // of the boldest marks' strength; clears bolder squares, and lighter mazes
	faintRule        = .6   // of the boldest marks' strength; bolder lines count as faint
	boldestShare     = .002 // of the sheet; more marks count as the boldest
	localRule        = 2    // factor on the whole sheet's rules; follows light and focus further, and strokes too
	leastPeers       = 4    // segments; judges more rules by the whole sheet's
	bareShare        = .08  // of a line that has nothing drawn on it; takes more long strokes along a rule for print
	ruleVariation    = 1.5  // factor on the usual weight; clears heavier rules, and faint pen along them
	heaviestRule     = 3.5  // factor on the usual weight; clears bolder margins, and pencil from edge to edge
	wobbleShare      = .85  // of a line that must be steady; keeps more margins that strokes cross
	bareWobble       = .5   // px from strip to strip; takes more strokes along a rule for the rule itself
	printWobble      = .75  // px from strip to strip; takes steadier hands for print
	wholeSpan        = .88  // of the sheet's width; keeps more margins, and more floors
	marginParts      = 3    // parts of the sheet; shorter lines that leave the photo can be margins
	mostSpan         = .8   // likewise, for a red margin, which may end below a heading, and a fold
	marginDepth      = .27  // of the sheet's width; clears margins further from the side
	marginChroma     = .15  // chroma; a margin must be redder
	outlierShare     = .03  // of the rules, at each side; takes less of a desk's grain for them
	widestMargin     = .3   // mm, if it were black; takes bolder red lines along a ruler for the margin
	marginFromHue    = 280  // degrees; it must be less purple
	marginToHue      = 40   // degrees; it may be more orange
	foldSlack        = .05  // of the sheet's length; finds folds further from the middle
	boldFold         = .5   // of the boldest marks' strength; clears darker folds, and pencil from edge to edge
	samePrint        = .11  // chroma from the rules; clears more margins, and pens of nearly their colour
	ruleChroma       = .25  // chroma; more unlike colours are the rules'
	ruleReach        = 5    // px from its middle; clears wider rules
	plainFrom        = 2    // columns, from the weakest; measures a rule as heavier
	plainTo          = 10   // columns; likewise
	leastRuleTint    = 6    // of 255; leaves more of a rule's fringe
	darkestRule      = 200  // of 255; brings back more noise from under a black rule
	penOverRule      = 1.3  // factor on a rule's strength; a pen along it must be bolder to stay whole
	penStretch       = 6    // px each way; likewise, longer
	ruleSpare        = 1.25 // factor on what is subtracted; fewer leftovers, and weaker strokes along a rule
	ruleSlack        = .45  // px; likewise
	graphiteStrength = 20   // strength; more faint pencil over a blue rule turns red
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

// Telling pens apart.
const (
	samePenChroma    = .22  // chroma; joins pens that differ more, and splits fewer in dim light
	sameHueCosine    = .975 // cosine of the angle between two hues; parts closer ones
	majorPenShare    = .1   // of the main pen's ink; more peaks must pass the tests for a minor pen
	minorPenShare    = .03  // of the main pen's ink; more dark specks and dull stains are no pen
	minorPenChroma   = .35  // chroma from the main pen; likewise, for less ink than that
	minorPenSureness = 1.4  // of the threshold; drops fainter pens, and more stains
	leastPenPixels   = 40   // px²; drops larger dots of their own colour
	unlikeChroma     = .32  // chroma; finds fewer pens that make no peak
	vividPenArea     = 6    // mm²; drops larger marks of a vivid colour of their own
	vividBlueArea    = 25   // mm²; likewise for blue, which dark ink shows where it is laid on thickly
	fringeArea       = 16   // mm²; a pen with more ink must still be bold to keep small patches
	dullRed          = .7   // of a red pen's chroma; more of its dull parts go to another pen
	colouringRadius  = 3    // px; only wider strokes are told apart by their hue alone
	colouringArea    = 20   // mm²; likewise, only more of them
)

// Naming pens. A hue is in degrees, and is where that name begins.
const (
	brownHue        = 8 // if dull
	orangeHue       = 16
	yellowHue       = 46
	greenHue        = 72
	blueHue         = 186
	violetHue       = 247 // purple, unless dull
	purpleHue       = 266
	pinkHue         = 305
	roseHue         = 344 // red, if purer than roseChroma
	redHue          = 349
	roseChroma      = .7   // chroma; calls more reds pink
	dullChroma      = .45  // chroma; more colours are dull
	greyChroma      = .17  // chroma; calls more ballpoint dark, and less black ink coloured
	brownStrength   = .5   // share absorbed; calls more browns orange
	greyRedness     = .045 // chroma of black ink in a photo, which is a little warm; calls more ballpoint blue
	greyYellowness  = .025 // chroma; likewise
	yellowPaper     = .23  // log of green over blue; allows for bluish pencil on less paper
	graphiteShine   = .38  // share of the light that graphite reflects; bluer lines on yellow paper are pencil
	graphiteCast    = .75  // of the cast that this gives; likewise
	fullStrength    = .82  // share absorbed; darker swatches
	lightestChannel = .95  // of white; brighter swatches
)

// Giving each pixel its pen.
const (
	palestOfPen    = .8  // of a pen's chroma; its paler lines go to the dark pen
	fireDoubt      = 2   // factor on a squared distance; fewer doubtful pixels kill
	surePatch      = 200 // mm²; larger patches can be given to a pen that they touch
	tinyPatch      = 30  // px²; larger patches always are
	patchDoubt     = .25 // chroma, for a patch of 2 mm²; a patch must be more clearly of its own pen
	thinPercent    = 90  // of its strength that a stroke keeps when blurred; carries walls through thicker ones
	crossedLength  = 3   // mm; carries a wall through more of another pen
	tintedLength   = 14  // mm; likewise, where the colour is in doubt
	tintedDoubt    = .3  // chroma; more colours are
	wallRun        = 2   // mm; a wall must run straight on for longer
	wallDirections = 48  // tried; follows thinner walls, and is slower
)

// Tracing strokes.
const (
	speckLength    = 1.4  // mm; drops larger specks, and dots that were drawn
	speckPixels    = 6    // px; likewise, in a small photo
	sureParts      = 8    // parts of a stroke; less of it must reach the threshold
	sureArea       = 6    // mm²; more of a long stroke must
	onRulePercent  = 150  // of the threshold, where a rule was; fewer leftovers, and fewer strokes along it
	onRuleSureness = 48   // sureness, at most; likewise
	pinholeArea    = .8   // mm²; fills larger holes, and the eyes of small letters
	bareStrength   = 30   // strength; a lightly coloured patch stays open
	bareParts      = 8    // parts of that patch; less of it may be bare
	mostBare       = 1000 // px²; more of a large patch may be
	dabArea        = .7   // mm²; drops larger dabs of another colour
	dabPixels      = 16   // px²; likewise, in a small photo
	smallPatch     = 10   // mm²; larger patches must be about as strong as their pen's other lines
	smallSureness  = .55  // of that pen's sureness; drops more of them
	gapLength      = 1.2  // mm; closes wider skips of a ballpoint, and gaps that were meant
	spurLength     = 10   // mm; drops longer leftovers of rules, and the faint ends of strokes along them
	hairlineGap    = 4    // px; joins a wall to ink that is further off
	gapDirections  = 20   // directions tried; closes more gaps, and is slower
	straightRun    = 8    // px; a line must run straight for longer to point across a gap
	thinHalfWidth  = 4    // px; thicker lines are carried across gaps
	inkedCover     = .4   // of an enlarged pixel; thinner lines in a wide level
)

// Making the level.
const (
	darkPenLead   = 1.5  // factor on its lines' length; another pen must draw more than the dark one to be the main pen
	colouringLead = 3    // factor on the solid area; more colouring stays decoration
	usualLength   = 2400 // px of the longer side; a smaller player, who at this size is 7 mm tall and jumps 18 mm
	placeCell     = 4    // px of the level; quicker to find places to stand, and needs more room at each
	placeCells    = 900  // along the longer side at most; the opposite, in a wide level
	placeSlope    = 20   // px that the floor may lie below the middle of a foot; stands things on steeper slopes
)
