/** Internal: what matches and tournaments share: resuming, shards, parallel games and tables. */
package dev.plywood.arena.run;
