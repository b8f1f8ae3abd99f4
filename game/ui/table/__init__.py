"""What a battle, a replay and the GM's table share: the scene, its toolbar, aiming and animation."""
