package standin

// limbs runs from shoulder to hand, and from hip to toe.
var limbs = [poseCount]struct{ farArm, nearArm, farLeg, nearLeg path }{
	Standing: {
		points(21, 27, 26, 35), points(11, 27, 6, 35),
		points(19, 38, 19.5, 49, 22.5, 49), points(13, 38, 12, 49, 14, 49),
	},
	Walking: {
		points(20, 27, 24, 32, 28, 30), points(12, 27, 6, 30, 5, 34),
		points(14, 38, 11, 44, 5, 46, 6, 49), points(18, 38, 23, 49, 26, 48),
	},
	Stepping: {
		points(20, 27, 23, 35), points(14, 27, 13, 33, 17, 34),
		points(18, 38, 22, 42, 19, 46, 21, 47), points(15, 38, 14, 49, 17, 49),
	},
	Jumping: {
		points(21, 27, 27, 26, 29, 20), points(11, 27, 5, 26, 3, 20),
		points(18, 38, 25, 40, 24, 45, 27, 45), points(14, 38, 12, 44, 7, 48),
	},
}

// boy is a child in a yellow raincoat and a bobble hat, facing right.
func boy(p pen) {
	l := limbs[p.Pose]
	p.tube(yellow.dark(), 2.2, l.farArm)
	p.tube(blue.dark(), 2.8, l.farLeg)
	p.tube(blue, 2.8, l.nearLeg)
	p.tube(yellow, 2.2, l.nearArm)
	p.shape(yellow, curve(8.5, 39.5, 10, 22, 22, 22, 23.5, 39.5))
	p.dot(ink, 18, 30, 0.9)
	p.dot(ink, 18.3, 35, 0.9)
	p.shape(skin, oval(16.5, 16, 9.3, 8.7))
	p.shape(white, oval(12, 3.6, 2.7, 2.7))
	p.shape(red, arc(16.3, 12.5, 9.5, 8, 0.5, 1))
	p.dot(ink, 16, 16.5, 1.25)
	p.dot(ink, 22, 16.5, 1.25)
	p.dot(pink.faded(0x90), 12.3, 19.3, 1.8)
	p.line(ink, 1, curve(16.5, 20.3, 19, 22, 21.3, 20.1))
}
