// A spring: it throws whatever touches its hitbox into the air.
var POWER = 24; // pixels a tick at first; a jump has 15

var flyer = null;
var speed = 0;

function main() {
    Self.SetHitbox(HITBOX);
    Self.AddAnimation("tick", 0, [0]);

    Events.OnCollide(function (e) {
        if (e.Settled && e.InHitbox && e.Actor.IsMobile()) {
            flyer = e.Actor;
            speed = POWER;
            Self.PlayAnimation("tick", push);
        }
    });
}

// The game stops a rising player who does not hold Up, so the spring pushes
// in every tick. A timer would come before the game reads the keys; the end
// of an animation comes after.
function push() {
    flyer.SetGrounded(false);
    flyer.SetVelocity(Vector(flyer.Velocity().X, -speed));
    speed -= 1;
    if (speed > 0) {
        Self.PlayAnimation("tick", push);
    }
}
