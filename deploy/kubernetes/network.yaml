# A client that went around the proxy would pull scenes from one replica to another.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: hullwire-replica
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: hullwire-replica}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: hullwire-proxy}
    # For Prometheus, which needs a token.
    - from:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: monitoring}
      ports: [{port: http}]
