apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: hullwire-replica
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: hullwire-replica}
  minReplicas: 3
  # The proxy needs a slot for each, and for those that are starting or stopping.
  maxReplicas: 48
  metrics:
    # The rest is for the scenes of a replica that dies, and for short queues.
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 60}
  behavior:
    # Each change moves scenes, so shrink seldom.
    scaleDown:
      stabilizationWindowSeconds: 900
      policies: [{type: Pods, value: 1, periodSeconds: 120}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: hullwire-replica
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: hullwire-replica}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: hullwire-proxy
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: hullwire-proxy}
