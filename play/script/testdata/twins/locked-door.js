function main() {
    const colour = Self.GetTag("color"), key = colour === "small" ? "small-key.doodad" : `key-${colour}.doodad`;
    let unlocked = Self.GetOption("unlocked");
    Events.OnCollide((e) => {
        if (unlocked || !e.InHitbox) return;
        if (e.Actor.HasItem(key) < 0) return false;
        unlocked = e.Settled;
        if (unlocked && colour === "small") e.Actor.RemoveItem(key, 1);
    });
}
