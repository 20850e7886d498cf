// A moving platform: it goes to the right and back, and carries its riders.
var DISTANCE = 200; // pixels
var SPEED = 2; // pixels a tick

var travelled = 0;
var step = SPEED;
var riders = [];

function main() {
    Self.SetHitbox(HITBOX);

    Events.OnCollide(function (e) {
        if (!e.InHitbox) {
            return;
        }
        if (e.Settled && standsOnTop(e.Actor)) {
            riders.push(e.Actor);
        }
        return false; // blocks whoever is moving
    });

    setInterval(move, 1); // in every tick
}

function standsOnTop(actor) {
    var feet = actor.Position().Y + actor.Hitbox().H;
    return feet <= Self.Position().Y + Self.Hitbox().Y + 1;
}

function move() {
    Self.MoveBy(Point(step, 0));
    riders.forEach(function (rider) {
        rider.MoveBy(Point(step, 0));
    });
    riders = [];

    travelled += step;
    if (travelled <= 0 || travelled >= DISTANCE) {
        step = -step;
    }
}
