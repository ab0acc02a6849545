// The contract's messages, with each packed column as bytes: see columns.ts.
export * from "../generated/hullwire/inspector/v1/inspector_pb";
export * from "../generated/hullwire/v1/collision_pb";
export * from "../generated/hullwire/v1/geometry_pb";
export * from "../generated/hullwire/v1/scenes_pb";
export * from "../generated/hullwire/v1/server_pb";
export * from "../generated/hullwire/v1/shapes_pb";
export * from "../generated/hullwire/v1/simulation_pb";
