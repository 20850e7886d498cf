package palette

// Preset is a ready-made palette.
type Preset struct {
	Name    string
	Palette Palette
}

// Default returns a new copy of the palette that a level starts with.
func Default() Palette {
	return Palette{
		{Name: "solid", Color: rgb(0x59606e), Pattern: "noise.png", Solid: true},
		{Name: "decoration", Color: rgb(0xb9bec9), Pattern: "ink.png"},
		{Name: "semisolid", Color: rgb(0xe8a857), Pattern: "marker.png", Semisolid: true},
		{Name: "fire", Color: rgb(0xff4a2e), Pattern: "marker.png", Fire: true},
		{Name: "water", Color: rgb(0x74c0ff), Pattern: "bubbles.png", Water: true},
		{Name: "ice", Color: rgb(0xa6ecff), Pattern: "perlin-noise.png", Solid: true, Slippery: true},
		{Name: "grass", Color: rgb(0x6fe05a), Pattern: "noise.png", Solid: true},
		{Name: "earth", Color: rgb(0xc98a56), Pattern: "noise.png", Solid: true},
		{Name: "hint", Color: rgb(0x7048c8)},
		// Scenery, or a sky would be painted with water and a tree with ground.
		{Name: "sky", Color: rgb(0xc4e6fb)},
		{Name: "cloud", Color: rgb(0xf8fafd)},
		{Name: "leaves", Color: rgb(0x62b86b)},
		{Name: "bark", Color: rgb(0x8a6244)},
	}
}

// ForDarkPaper is Default in inks that show on a dark wallpaper.
func ForDarkPaper() Palette {
	return Palette{
		{Name: "solid", Color: rgb(0xffffff), Pattern: "ink.png", Solid: true},
		{Name: "decoration", Color: rgb(0x8f9bb8), Pattern: "ink.png"},
		{Name: "semisolid", Color: rgb(0xffd479), Pattern: "marker.png", Semisolid: true},
		{Name: "fire", Color: rgb(0xff6a4d), Pattern: "marker.png", Fire: true},
		{Name: "water", Color: rgb(0x4fb8ff), Pattern: "bubbles.png", Water: true},
		{Name: "ice", Color: rgb(0x9ffcff), Pattern: "perlin-noise.png", Solid: true, Slippery: true},
		{Name: "moss", Color: rgb(0x8dff9a), Pattern: "noise.png", Solid: true},
		{Name: "hint", Color: rgb(0xff9df0)},
	}
}

// DoodadPreset names the preset that a new doodad starts with.
const DoodadPreset = "Doodad colours"

// Presets returns new copies of the ready-made palettes, Default first.
// All their colours are opaque, since the game draws a see-through one opaque and darker.
func Presets() []Preset {
	return []Preset{
		{"Light paper", Default()},
		{"Dark paper", ForDarkPaper()},
		{DoodadPreset, Palette{
			{Name: "black", Color: rgb(0x22232b)},
			{Name: "grey", Color: rgb(0x7b8190)},
			{Name: "silver", Color: rgb(0xc5cad3)},
			{Name: "white", Color: rgb(0xffffff)},
			{Name: "red", Color: rgb(0xe5484d)},
			{Name: "orange", Color: rgb(0xf78c2a)},
			{Name: "yellow", Color: rgb(0xffd23f)},
			{Name: "lime", Color: rgb(0x9bd84e)},
			{Name: "green", Color: rgb(0x2f9e5b)},
			{Name: "sky", Color: rgb(0x7fd1f5)},
			{Name: "blue", Color: rgb(0x3672e0)},
			{Name: "purple", Color: rgb(0x8a55d6)},
			{Name: "pink", Color: rgb(0xf590bd)},
			{Name: "peach", Color: rgb(0xf9cda4)},
			{Name: "tan", Color: rgb(0xc8935a)},
			{Name: "brown", Color: rgb(0x7a4e2d)},
		}},
		{"Forest", Palette{
			{Name: "grass", Color: rgb(0x74dc52), Pattern: "noise.png", Solid: true},
			{Name: "soil", Color: rgb(0xb07a4a), Pattern: "noise.png", Solid: true},
			{Name: "rock", Color: rgb(0x9aa1ab), Pattern: "perlin-noise.png", Solid: true},
			{Name: "branch", Color: rgb(0xd49a55), Pattern: "marker.png", Semisolid: true},
			{Name: "trunk", Color: rgb(0x96704f), Pattern: "marker.png"},
			{Name: "leaves", Color: rgb(0x8fe8a0), Pattern: "perlin-noise.png"},
			{Name: "thorns", Color: rgb(0xe0356b), Pattern: "marker.png", Fire: true},
			{Name: "stream", Color: rgb(0x7cd4ff), Pattern: "bubbles.png", Water: true},
			{Name: "mud", Color: rgb(0x6e5238), Pattern: "ink.png", Solid: true, Slippery: true},
		}},
		{"Desert", Palette{
			{Name: "sand", Color: rgb(0xffd98a), Pattern: "ink.png", Solid: true},
			{Name: "sandstone", Color: rgb(0xff9f5c), Pattern: "noise.png", Solid: true},
			{Name: "ledge", Color: rgb(0xb0743f), Pattern: "bars.png", Semisolid: true},
			{Name: "dunes", Color: rgb(0xead9b5)},
			{Name: "cactus", Color: rgb(0x4fc46a), Pattern: "marker.png", Fire: true},
			{Name: "lava", Color: rgb(0xff5020), Pattern: "perlin-noise.png", Fire: true},
			{Name: "oasis", Color: rgb(0x66ece6), Pattern: "bubbles.png", Water: true},
		}},
		{"Winter", Palette{
			{Name: "snow", Color: rgb(0xe4f0ff), Pattern: "ink.png", Solid: true},
			{Name: "ice", Color: rgb(0x8ee4ff), Pattern: "marker.png", Solid: true, Slippery: true},
			{Name: "slate", Color: rgb(0x7385a8), Pattern: "noise.png", Solid: true},
			{Name: "plank", Color: rgb(0xc79566), Pattern: "marker.png", Semisolid: true},
			{Name: "pine", Color: rgb(0x4aa585), Pattern: "perlin-noise.png"},
			{Name: "embers", Color: rgb(0xff6238), Pattern: "marker.png", Fire: true},
			{Name: "lake", Color: rgb(0x84aaff), Pattern: "bubbles.png", Water: true},
		}},
	}
}

func rgb(hex uint32) Color {
	return Color{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}
