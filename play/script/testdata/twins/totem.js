const gem = `gem-${Self.GetTag("color")}.doodad`;
let full = Self.GetOption("has gemstone");

function main() {
    const awaited = new Set(Self.GetLinks().filter((l) => l.Filename.includes("gem-totem")).map((l) => l.ID()));
    const power = () => full && awaited.size === 0 && Message.Publish("power", true);
    Message.Subscribe("gem-totem:activated", (id) => {
        awaited.delete(id);
        power();
    });
    Events.OnCollide((e) => {
        if (full || !e.Settled || !e.Actor.IsMobile() || e.Actor.HasItem(gem) < 0) return;
        e.Actor.RemoveItem(gem, 1);
        full = true;
        Message.Publish("gem-totem:activated", Self.ID());
        power();
    });
}
