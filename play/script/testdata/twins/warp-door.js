function main() {
    const colour = Self.GetTag("color");
    const target = Self.GetLinks().find((other) => other.Title.includes("Warp Door"));
    let state = false, heights = null;
    Self.AddAnimation("pass", 100, Array(colour === "invisible" ? 4 : 7).fill(0));
    Message.Subscribe("broadcast:state-change", (on) => { state = on; });
    Message.Subscribe("warp-door:incoming", (player) => {
        player.Unfreeze();
        Self.PlayAnimation("pass", null);
    });
    Events.OnUse(({ Actor: player }) => {
        if (Self.IsAnimating() || colour === (state ? "blue" : "orange")) return;
        if (!target || Self.GetOption("locked (exit only)")) return Flash("Locked.");
        if (player.HasGravity() && !player.Grounded()) {
            heights = heights ? [...heights, player.Position().Y].slice(-5) : [];
            if (heights.length < 5 || heights.some((y) => y !== heights[0])) return;
        }
        player.Freeze();
        Self.PlayAnimation("pass", () => {
            player.MoveTo(target.Position());
            Message.Publish("warp-door:incoming", player);
        });
    });
}
