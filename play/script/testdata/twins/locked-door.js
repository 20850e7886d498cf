function main() {
    const key = `key-${Self.GetTag("color")}.doodad`;
    let unlocked = Self.GetOption("unlocked");
    Events.OnCollide((e) => {
        if (unlocked || !e.InHitbox) return;
        if (e.Actor.HasItem(key) < 0) return false;
        unlocked = e.Settled;
    });
}
