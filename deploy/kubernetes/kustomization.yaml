# kubectl apply -k deploy/kubernetes
# It needs your own image, a PostgreSQL and the secret `hullwire`: see docs/operations.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../proxy
  - network.yaml
  - proxy.yaml
  - replicas.yaml
  - scaling.yaml
images:
  - name: hullwire
    # Where you pushed it. Never leave a bare name, which would be looked up among public images.
    newName: registry.invalid/hullwire
    newTag: 0.1.0
