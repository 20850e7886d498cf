// An animation: it shows the doodad's frames in order, over and over.
// The game calls a frame a layer.
var FRAME_TIME = 100; // milliseconds

function main() {
    Self.SetHitbox(HITBOX);

    var frames = [];
    for (var i = 0; i < Self.LayerCount(); i++) {
        frames.push(i);
    }
    Self.AddAnimation("loop", FRAME_TIME, frames);
    loop();
}

function loop() {
    Self.PlayAnimation("loop", loop);
}
