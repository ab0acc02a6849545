"""The client of hullwire, a collision query server. Start with connect() or serve()."""

from hullwire._calls.blocking import (
    Client,
    CollideStream,
    QueryStream,
    Scene,
    StepStream,
    Watch,
    connect,
)
from hullwire._calls.client import AsyncClient, connect_async
from hullwire._calls.scene import AsyncScene
from hullwire._calls.streams import AsyncCollideStream, AsyncQueryStream, AsyncStepStream
from hullwire._calls.watch import AsyncWatch
from hullwire._daemon import Daemon, serve
from hullwire._decomposition import decompose
from hullwire._errors import (
    AbortedError,
    AccessDeniedError,
    AlreadyExistsError,
    DeadlineExceededError,
    FailedPreconditionError,
    HullwireError,
    InvalidArgumentError,
    NotFoundError,
    ResourceExhaustedError,
    SceneLostError,
    TicksLostError,
    UnavailableError,
)
from hullwire._types.answers import Answers, ProbeHits, RayHits, SlideEnds
from hullwire._types.bodies import Body
from hullwire._types.collisions import Collisions
from hullwire._types.contacts import Contact, Contacts, Detail
from hullwire._types.explanations import AxisQuery, Explanation
from hullwire._types.joints import Joint, JointMotor, JointSpring, JointStates, JointTargets
from hullwire._types.motion import Forces, Impulses, Velocities
from hullwire._types.poses import Pose, PoseLike, Poses, PosesLike
from hullwire._types.queries import Probes, Query, Rays, Slides
from hullwire._types.rigid_bodies import Material, RigidBody
from hullwire._types.scene_info import SceneContents, SceneInfo, SceneOptions, Simulation
from hullwire._types.server_info import ServerInfo
from hullwire._types.shape_info import Polyhedron, ShapeInfo, ShapeRef
from hullwire._types.shape_messages import StoredShape
from hullwire._types.shapes import (
    Box,
    Capsule,
    Compound,
    Cylinder,
    HeightField,
    Hull,
    Mesh,
    Point,
    Scaled,
    Shape,
    ShapeLike,
    Sphere,
)
from hullwire._types.steps import PairEvents, SceneUpdate, StepResult
from hullwire._types.wheels import SlipCurve, Wheel, WheelInputs, WheelStates
from hullwire._wire.channel import Tls

__version__ = "0.1.0"
__all__ = [
    "AbortedError",
    "AccessDeniedError",
    "AlreadyExistsError",
    "Answers",
    "AsyncClient",
    "AsyncCollideStream",
    "AsyncQueryStream",
    "AsyncScene",
    "AsyncStepStream",
    "AsyncWatch",
    "AxisQuery",
    "Body",
    "Box",
    "Capsule",
    "Client",
    "CollideStream",
    "Collisions",
    "Compound",
    "Contact",
    "Contacts",
    "Cylinder",
    "Daemon",
    "DeadlineExceededError",
    "Detail",
    "Explanation",
    "FailedPreconditionError",
    "Forces",
    "HeightField",
    "Hull",
    "HullwireError",
    "Impulses",
    "InvalidArgumentError",
    "Joint",
    "JointMotor",
    "JointSpring",
    "JointStates",
    "JointTargets",
    "Material",
    "Mesh",
    "NotFoundError",
    "PairEvents",
    "Point",
    "Polyhedron",
    "Pose",
    "PoseLike",
    "Poses",
    "PosesLike",
    "ProbeHits",
    "Probes",
    "Query",
    "QueryStream",
    "RayHits",
    "Rays",
    "ResourceExhaustedError",
    "RigidBody",
    "Scaled",
    "Scene",
    "SceneContents",
    "SceneInfo",
    "SceneLostError",
    "SceneOptions",
    "SceneUpdate",
    "ServerInfo",
    "Shape",
    "ShapeInfo",
    "ShapeLike",
    "ShapeRef",
    "Simulation",
    "SlideEnds",
    "Slides",
    "SlipCurve",
    "Sphere",
    "StepResult",
    "StepStream",
    "StoredShape",
    "TicksLostError",
    "Tls",
    "UnavailableError",
    "Velocities",
    "Watch",
    "Wheel",
    "WheelInputs",
    "WheelStates",
    "connect",
    "connect_async",
    "decompose",
    "serve",
]
