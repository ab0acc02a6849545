package hullwire

import (
	"context"

	"hullwire.invalid/hullwire/internal/pb"
)

// Explanation shows how the separating axis test decides one pair.
type Explanation struct {
	Hit                bool
	FacesOfA, FacesOfB AxisQuery
	// Nil where no pair of edges gives an axis.
	Edges *AxisQuery
	// As with [DetailPolygon].
	Contacts Contacts
}

// AxisQuery is the best axis of one family.
type AxisQuery struct {
	// From A towards B.
	Normal Vec3
	// The gap between the two shapes' projections on it.
	Separation float32
	// Indices into each shape's [Polyhedron]: a face and the opposing vertex, or two edges.
	FeatureA, FeatureB uint32
}

// Explain tests one pair of hulls or boxes, and shows the working.
func (c *Client) Explain(ctx context.Context, shapeA string, poseA Pose, shapeB string, poseB Pose) (*Explanation, error) {
	message := &pb.ExplainRequest{ShapeA: shapeA, PoseA: poseA.message(), ShapeB: shapeB, PoseB: poseB.message()}
	return call(ctx, c.route(), "CollisionService/Explain", repeatable, message, (*decoder).explanation)
}

func (d *decoder) explanation(m *pb.ExplainResponse) *Explanation {
	e := &Explanation{
		Hit:      m.Hit,
		FacesOfA: axisQueryFrom(m.FacesOfA),
		FacesOfB: axisQueryFrom(m.FacesOfB),
		Contacts: d.contacts(m.Contacts),
	}
	if m.Edges != nil {
		e.Edges = new(axisQueryFrom(m.Edges))
	}
	return e
}

func axisQueryFrom(m *pb.ExplainResponse_AxisQuery) AxisQuery {
	return AxisQuery{vec3From(m.GetNormal()), m.GetSeparation(), m.GetFeatureA(), m.GetFeatureB()}
}
